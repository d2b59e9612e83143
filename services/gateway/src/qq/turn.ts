import { hasCode, type ModeName } from "#contracts";
import { type ReplyEvent, startConversation } from "#contracts/conversation";
import { appendMessage, readReplyEvents } from "#contracts/record";
import type { Context, Kit } from "#service-kit";
import { follow } from "../replies/follow.ts";
import { listen } from "../replies/live.ts";
import { isStaff } from "./commands.ts";
import { type Link, linksIn } from "./links.ts";
import type { Heard } from "./onebot.ts";

const REPLY_TIMEOUT_MS = 5 * 60_000;

export interface Asking {
  kit: Kit;
  /** Acts as the linked user. */
  context: Context;
  link: Link;
  heard: Heard;
  retryAfterSeconds?: number;
}

/** Stores the message as any other, and returns the way to wait for its reply. A message posted twice gives nothing. */
export async function ask(asking: Asking): Promise<(() => Promise<ReplyEvent[]>) | undefined> {
  const { kit, context, link, heard, retryAfterSeconds } = asking;
  // The assistant's tools reach pupils' data, so it never speaks in a group.
  const mode: ModeName = heard.group || !isStaff(context.user) ? "knowledge" : (link.mode ?? "assistant");
  const place = heard.group ? `group-${heard.group}` : mode;
  const message = { id: heard.id, text: heard.text, via: heard.group ? "group" : "typed" } as const;

  async function appendTo(conversationId: string) {
    const stored = await context.asCaller.call(appendMessage, { conversationId, message, retryAfterSeconds });
    return stored.isNew ? () => replyTo(asking, conversationId, stored.turn) : undefined;
  }

  /** Of two messages that each start a conversation, both go to the one that was stored first. */
  async function replace(old: string | undefined): Promise<string> {
    const { id } = await context.asCaller.call(startConversation, { mode });
    const field = `conversations.${place}`;
    await linksIn(kit).updateOne({ _id: link._id, [field]: old ?? { $exists: false } }, { $set: { [field]: id } });
    return (await linksIn(kit).findOne({ _id: link._id }))?.conversations?.[place] ?? id;
  }

  const known = link.conversations?.[place];
  try {
    return await appendTo(known ?? (await replace(undefined)));
  } catch (error) {
    // It has been hidden, or has passed the school's retention.
    if (known && hasCode(error, "not_found")) return appendTo(await replace(known));
    throw error;
  }
}

async function replyTo({ kit, context }: Asking, conversationId: string, turn: number): Promise<ReplyEvent[]> {
  const finished = new AbortController();
  const deadline = setTimeout(() => finished.abort(), REPLY_TIMEOUT_MS);
  try {
    const live = listen(kit, { school: context.school, key: conversationId }, finished.signal);
    const read = (fromTurn: number) => context.asCaller.call(readReplyEvents, { conversationId, fromTurn });
    const events: ReplyEvent[] = [];
    const following = { after: { turn, index: 0 }, recorded: await read(turn), live, read, onlyTurn: turn };
    for await (const event of follow(following)) events.push(event);
    return events;
  } finally {
    clearTimeout(deadline);
    finished.abort();
  }
}
