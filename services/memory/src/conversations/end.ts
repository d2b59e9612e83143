import { conversationEnded } from "#contracts/events";
import { announcement } from "#service-kit";
import type { Store, StoredConversation } from "../store.ts";

/** Announces the end once for each stretch of talk. */
export async function end(store: Store, { _id, school, userId, mode, activeTurn }: StoredConversation): Promise<void> {
  if (activeTurn === undefined) return;
  const ended = announcement(conversationEnded, { school, key: _id }, { lastTurn: activeTurn, userId, mode });
  const { modifiedCount } = await store.conversations.updateOne(
    { _id, activeTurn },
    { $unset: { activeTurn: true }, $set: { digestDueAt: new Date() }, $push: { outbox: ended } },
  );
  if (modifiedCount > 0) store.sendForConversation(_id, [ended]);
}

export async function endIdle(store: Store, silentSince: Date): Promise<void> {
  const idle = store.conversations.find({ activeTurn: { $exists: true }, updatedAt: { $lt: silentSince } });
  for await (const conversation of idle) await end(store, conversation);
}
