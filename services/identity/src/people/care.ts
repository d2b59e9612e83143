import type { Filter } from "mongodb";
import { type AnyOperation, QifaError, type Role } from "#contracts";
import type { Context } from "#service-kit";
import type { Store, StoredUser } from "../store.ts";

type Admitting = Pick<AnyOperation, "roles">;

export const seesWholeSchool = (roles: Role[]): boolean => roles.includes("admin") || roles.includes("safeguarding");

export const noSuchPerson = () => new QifaError("not_found", "There is no such person.");

/** Matches the people whom a user reaches through these of their roles. */
export async function reachOf(
  store: Store,
  school: string,
  userId: string,
  roles: Role[],
): Promise<Filter<StoredUser>> {
  if (seesWholeSchool(roles)) return { school };
  const [classIds, guardian] = await Promise.all([
    roles.includes("teacher") ? store.classes.distinct("_id", { school, teacherIds: userId }) : [],
    roles.includes("guardian") ? store.users.findOne({ school, _id: userId }) : undefined,
  ]);
  return { school, roles: "pupil", $or: [{ classId: { $in: classIds } }, { _id: { $in: guardian?.childIds ?? [] } }] };
}

/**
 * Only the roles that an operation admits count towards its reach: a teacher who is also a guardian may erase their
 * own child, and not their class.
 */
export function callersReach(store: Store, { user }: Context, operation: Admitting) {
  const roles = user.roles.filter((role) => operation.roles.includes(role));
  return reachOf(store, user.school, user.userId, roles);
}

export async function userInReach(
  store: Store,
  context: Context,
  operation: Admitting,
  id: string,
): Promise<StoredUser> {
  const user = await store.users.findOne({ ...(await callersReach(store, context, operation)), _id: id });
  if (!user) throw noSuchPerson();
  return user;
}

/** Refuses unless every id is that of someone who matches. Returns the ids, each once. */
export async function requireAll(store: Store, ids: string[], filter: Filter<StoredUser>, what: string) {
  const distinct = [...new Set(ids)];
  const found = await store.users.countDocuments({ $and: [filter, { _id: { $in: distinct } }] });
  if (found < distinct.length) throw new QifaError("not_found", `There is no such ${what}.`);
  return distinct;
}

export async function pupilsInReach(store: Store, context: Context, operation: Admitting, ids: string[]) {
  return requireAll(store, ids, { ...(await callersReach(store, context, operation)), roles: "pupil" }, "pupil");
}
