import { QifaError } from "#contracts";
import { pupilsInCare, recordAudit } from "#contracts/identity";
import type { Context } from "#service-kit";
import type { Store, StoredConversation } from "../store.ts";

// Whoever may not see a conversation does not learn that it exists.
const notFound = () => new QifaError("not_found", "There is no such conversation.");

export async function ownConversation(
  store: Store,
  id: string,
  { school, user }: Context,
): Promise<StoredConversation> {
  const found = await store.conversations.findOne({ _id: id, school, userId: user.userId, hidden: false });
  if (!found) throw notFound();
  return found;
}

export async function readableConversation(store: Store, id: string, context: Context): Promise<StoredConversation> {
  const found = await store.conversations.findOne({ _id: id, school: context.school });
  if (!found || (found.hidden && found.userId === context.user.userId)) throw notFound();
  await permitReading(found.userId, { action: "conversation.read", resourceId: id }, context);
  return found;
}

/** Anyone may read their own words. Reading another's needs a duty of care, and is logged first. */
export async function permitReading(
  authorId: string,
  act: { action: string; resourceId?: string },
  context: Context,
): Promise<void> {
  const { userId } = context.user;
  if (authorId === userId) return;
  const care = await context.call(pupilsInCare, { userId });
  if (!care.wholeSchool && !care.pupilIds.includes(authorId)) throw notFound();
  await context.call(recordAudit, { actorId: userId, subjectId: authorId, ...act });
}
