import { conversationEnded } from "#contracts/events";
import type { listEnded } from "#contracts/record";
import { announcement, type Handler } from "#service-kit";
import type { Store, StoredConversation } from "../store.ts";

/** Announces the end once for each stretch of talk. */
export async function end(store: Store, { _id, school, userId, mode, activeTurn }: StoredConversation): Promise<void> {
  if (activeTurn === undefined) return;
  const ended = announcement(conversationEnded, { school, key: _id }, { lastTurn: activeTurn, userId, mode });
  const at = new Date();
  const { modifiedCount } = await store.conversations.updateOne(
    { _id, activeTurn },
    {
      $unset: { activeTurn: true },
      $set: { digestDueAt: at, ended: { at, turn: activeTurn } },
      $push: { outbox: ended },
    },
  );
  if (modifiedCount > 0) store.sendForConversation(_id, [ended]);
}

/** Lists an end again, so that a late verdict on one of its turns reaches its report even if the event is lost. */
export async function reviseEnd(store: Store, _id: string, turn: number): Promise<void> {
  await store.conversations.updateOne(
    { _id, "ended.turn": { $gte: turn } },
    { $set: { "ended.at": new Date(), "ended.isRevised": true } },
  );
}

export async function endIdle(store: Store, silentSince: Date): Promise<void> {
  const idle = store.conversations.find({ activeTurn: { $exists: true }, updatedAt: { $lt: silentSince } });
  for await (const conversation of idle) await end(store, conversation);
}

export const endedBetween =
  ({ conversations }: Store): Handler<typeof listEnded> =>
  async ({ after, before, limit }) => {
    const span = { $gt: new Date(after ?? 0), $lt: new Date(before) };
    const sort = { "ended.at": 1 } as const;
    const last = await conversations.findOne({ "ended.at": span }, { sort, skip: limit - 1 });
    const rows = await conversations.find({ "ended.at": { ...span, $lte: last?.ended?.at } }, { sort }).toArray();
    return rows.flatMap(({ _id: conversationId, school, userId, ended }) => {
      if (!ended) return [];
      const { turn: lastTurn, at, isRevised } = ended;
      return { school, conversationId, userId, lastTurn, endedAt: at.toISOString(), isRevised };
    });
  };
