import { QifaError } from "#contracts";
import { pupilsInCare, recordAudit } from "#contracts/identity";
import { withheldConversations } from "#contracts/incidents";
import { findPeople } from "#contracts/people";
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
  if ((await hiddenFromGuardian(found.userId, context)).includes(id)) throw notFound();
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
  const isInCare = care.wholeSchool
    ? (await context.call(findPeople, { ids: [authorId] })).items.length > 0
    : care.pupilIds.includes(authorId);
  if (!isInCare) throw notFound();
  await context.call(recordAudit, { actorId: userId, subjectId: authorId, ...act });
}

/** Where the home may be the danger, what the child said is kept from it until the safeguarding lead decides. */
export const withheldFromHome = async (userId: string, context: Context): Promise<string[]> =>
  (await context.call(withheldConversations, { userId })).conversationIds;

export async function hiddenFromGuardian(authorId: string, context: Context): Promise<string[]> {
  const { userId, roles } = context.user;
  if (authorId === userId || !roles.includes("guardian")) return [];
  // A teacher who is also a parent is a guardian only of their own children.
  const [reader] = (await context.call(findPeople, { ids: [userId] })).items;
  return reader?.childIds?.includes(authorId) ? withheldFromHome(authorId, context) : [];
}
