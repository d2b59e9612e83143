import { messageReceived } from "#contracts/events";
import { LEASE_MS } from "#contracts/record";
import { announcement } from "#service-kit";
import { LIGHT, OWING, type Store } from "../store.ts";

/** Announces again every turn that is still owed something and that nobody holds, whatever NATS has lost. */
export async function announceUnfinished(store: Store, now: Date): Promise<void> {
  const neglected = store.turns.find(
    {
      ...OWING,
      announcedAt: { $lt: new Date(now.getTime() - LEASE_MS) },
      $or: [{ owed: "screening" }, { "lease.until": { $not: { $gt: now } } }],
    },
    { ...LIGHT, limit: 2_000 },
  );
  for await (const { _id, school, conversationId, number, announcedAt } of neglected) {
    // Of several instances, the one that moves the time announces.
    const { modifiedCount } = await store.turns.updateOne({ _id, announcedAt }, { $set: { announcedAt: now } });
    if (modifiedCount === 0) continue;
    await store.publish(announcement(messageReceived, { school, key: conversationId }, { turn: number }));
  }
}
