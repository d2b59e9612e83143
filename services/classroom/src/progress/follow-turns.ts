import { hasCode } from "#contracts";
import { conversationEnded, progressChanged, replyFinished } from "#contracts/events";
import { readTurn, readTurns, type Turn } from "#contracts/record";
import { announcement } from "#service-kit";
import type { Store } from "../store.ts";
import { noteTurn } from "./progress.ts";

export const announceProgress = ({ kit }: Store, school: string, userId: string) =>
  kit.publish(announcement(progressChanged, { school, key: userId }, {}));

export async function followTurns(store: Store): Promise<void> {
  const { kit, progress } = store;

  async function note(school: string, turns: Turn[], earlier?: Turn) {
    const writes = turns.flatMap((turn, at) => noteTurn(school, turn, turns[at - 1] ?? earlier) ?? []);
    const userId = turns[0]?.speaker.userId;
    if (!userId || writes.length === 0) return;
    await progress.bulkWrite(writes);
    // The event names no pupil, so the kit cannot drop it for one who has been erased.
    if (kit.isErased(userId)) await progress.deleteMany({ school, userId });
    else await announceProgress(store, school, userId);
  }

  await kit.on(replyFinished, async ({ school, key: conversationId, data }, context) => {
    const read = await context.call(readTurn, { conversationId, turn: data.turn, earlier: 1 }).catch(unlessGone);
    if (read) await note(school, [read.turn], read.history.at(-1));
  });

  // Going over a finished conversation makes up for any event that NATS has lost.
  await kit.on(conversationEnded, async ({ school, key: conversationId, data }, context) => {
    if (data.mode !== "maths" && data.mode !== "code") return;
    await note(school, (await context.call(readTurns, { conversationId }).catch(unlessGone)) ?? []);
  });
}

function unlessGone(error: unknown): undefined {
  if (!hasCode(error, "not_found")) throw error;
}
