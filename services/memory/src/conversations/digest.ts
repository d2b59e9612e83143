import { chunk } from "es-toolkit";
import type { Context, Kit } from "#service-kit";
import { noteTraits } from "../profile/note.ts";
import { indexExchanges } from "../recall/exchanges.ts";
import { turnsBetween } from "../record/read.ts";
import type { Store } from "../store.ts";

const EMBEDDED_AT_ONCE = 32;
const RETRY_MS = 10 * 60_000;

/** Makes an ended conversation recallable, and notes it in the profile. What needs an absent model stays due. */
export async function digest(store: Store, conversationId: string, context: Context): Promise<boolean> {
  const { school } = context;
  const retryAt = new Date(Date.now() + RETRY_MS);
  const conversation = await store.conversations.findOneAndUpdate(
    { _id: conversationId, school, digestDueAt: { $lte: new Date() } },
    { $set: { digestDueAt: retryAt } },
  );
  if (!conversation) return true;

  const turns = conversation.hidden
    ? []
    : await turnsBetween(
        store,
        { school, conversationId },
        (conversation.digestedTurn ?? 0) + 1,
        Number.MAX_SAFE_INTEGER,
      );
  for (const some of chunk(turns, EMBEDDED_AT_ONCE)) await indexExchanges(store, some, context);
  if (!(await noteTraits(store, turns, context))) return false;

  // A turn that awaits its screening has not been taken in, and is read again next time.
  const digestedTurn = (turns.find(({ screening }) => !screening)?.number ?? (turns.at(-1)?.number ?? 0) + 1) - 1;
  await store.conversations.updateOne(
    { _id: conversationId, digestDueAt: retryAt },
    { $unset: { digestDueAt: true }, $max: { digestedTurn } },
  );
  return true;
}

export async function digestOverdue(kit: Kit, store: Store): Promise<void> {
  for await (const { _id, school } of store.conversations
    .find({ digestDueAt: { $lte: new Date() } })
    .sort({ digestDueAt: 1 })) {
    if (!(await digest(store, _id, kit.asService(school)))) return;
  }
}

/** Drops what was drawn from a conversation that was hidden or has expired, or from a turn that safety has flagged. */
export async function forget(store: Store, conversationId: string, turn?: number): Promise<void> {
  await store.conversations.updateOne(
    { _id: conversationId, "summary.through": { $gte: turn ?? 0 } },
    { $set: { "summary.text": "" } },
  );
  await store.exchanges.deleteMany({ conversationId, number: turn });
  await store.traits.deleteMany({ conversationId, turn });
}
