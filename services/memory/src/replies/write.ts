import type { Filter } from "mongodb";
import { replyAdvanced, replyFinished } from "#contracts/events";
import type { ReplyPart } from "#contracts/record";
import { isTrial } from "#contracts/workings";
import { announcement } from "#service-kit";
import { LIGHT, type Store, type StoredReply, type StoredTurn, turnId } from "../store.ts";
import { toEvents } from "./present.ts";

type Subject = Pick<StoredTurn, "school" | "conversationId" | "number">;

interface Write {
  parts: ReplyPart[];
  ending?: Omit<StoredReply, "id" | "parts" | "finishedAt">;
  fellShort?: boolean;
  onlyIf?: Filter<StoredTurn>;
  also?: Partial<StoredTurn>;
}

/** The only way that words reach a user: on record first, then on the wire. False if the reply would not take them. */
export async function writeReply(
  store: Store,
  turn: Subject,
  { parts, ending, fellShort, onlyIf, also }: Write,
): Promise<boolean> {
  const { school, conversationId, number } = turn;
  const _id = turnId(conversationId, number);
  const finished =
    ending && !isTrial(conversationId)
      ? [announcement(replyFinished, { school, key: conversationId }, { turn: number, fellShort })]
      : undefined;
  const closing = Object.entries(ending ? { ...ending, finishedAt: new Date() } : {});

  const written = await store.turns.findOneAndUpdate(
    { _id, school, owed: "reply", ...onlyIf },
    {
      $push: { "reply.parts": { $each: parts }, outbox: finished && { $each: finished } },
      $set: { ...also, ...Object.fromEntries(closing.map(([field, value]) => [`reply.${field}`, value])) },
      ...(ending && { $pull: { owed: "reply" }, $unset: { lease: true } }),
    },
    { ...LIGHT, returnDocument: "after" },
  );
  if (!written) return false;

  await broadcast(store, written, written.reply.parts.length - parts.length);
  if (finished) store.sendForTurn(_id, finished);
  return true;
}

export async function broadcast(store: Store, turn: StoredTurn, alreadySent: number): Promise<void> {
  const address = { school: turn.school, key: turn.conversationId };
  for (const [index, { event, data }] of toEvents(turn).entries()) {
    if (index < alreadySent) continue;
    const advance = { turn: turn.number, index: index + 1, event, data: JSON.stringify(data) };
    await store.publish(announcement(replyAdvanced, address, advance));
  }
}
