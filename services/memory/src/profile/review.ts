import { QifaError } from "#contracts";
import { correctTrait, getProfile, removeTrait } from "#contracts/remembering";
import type { Context, Kit } from "#service-kit";
import { hiddenFromGuardian, permitReading } from "../conversations/access.ts";
import type { Store } from "../store.ts";
import { currentTraits, type StoredTrait } from "./traits.ts";

export function serveProfileReview(kit: Kit, store: Store): void {
  async function change(
    { userId, id }: { userId: string; id: string },
    fields: Partial<StoredTrait>,
    context: Context,
  ) {
    await permitReading(userId, { action: "profile.correct", resourceId: id }, context);
    const { matchedCount } = await store.traits.updateOne(
      { _id: id, school: context.school, userId },
      { $set: fields },
    );
    if (matchedCount === 0) throw new QifaError("not_found", "There is no such entry.");
    return {};
  }

  kit.serve(getProfile, async ({ userId }, context) => {
    await permitReading(userId, { action: "profile.read" }, context);
    const hidden = await hiddenFromGuardian(userId, context);
    const traits = await currentTraits(store, context.school, userId);
    return { items: traits.filter(({ conversationId }) => !hidden.includes(conversationId)), nextCursor: null };
  });
  kit.serve(correctTrait, ({ value, ...entry }, context) => change(entry, { value, corrected: true }, context));
  kit.serve(removeTrait, (entry, context) => change(entry, { removed: true }, context));
}
