import type { Identity } from "../identity.ts";
import { namesOf, peopleWhere } from "../people/person.ts";
import { accountKey } from "../sign-in/throttle.ts";

/** Removes a person from this service. The audit log keeps each act, but no longer says that it concerned them. */
export async function eraseOwnRecords(identity: Identity, school: string, id: string) {
  const { users, credentials, failures, classes, audit, tombstones } = identity;
  const user = await users.findOne({ school, _id: id });
  if (user) await failures.deleteMany({ account: accountKey(school, user.usernameKey) });
  const [signIns, ...mentions] = await Promise.all([
    credentials.deleteMany({ school, userId: id }),
    audit.updateMany({ subjectId: id }, { $unset: { subjectId: true, resourceId: true } }),
    audit.updateMany({ actorId: id }, { $unset: { actorId: true } }),
  ]);
  await Promise.all([
    users.updateMany({ school, roles: { $ne: "pupil" }, childIds: id }, { $pull: { childIds: id } }),
    classes.updateMany({ school, teacherIds: id }, { $pull: { teacherIds: id } }),
    identity.studies.deleteMany({ ownerId: id }),
    tombstones.updateMany({ requestedBy: id }, { $unset: { requestedBy: true } }),
  ]);
  return {
    accounts: (await users.deleteOne({ school, _id: id })).deletedCount,
    signIns: signIns.deletedCount,
    auditMentions: mentions.reduce((sum, { modifiedCount }) => sum + modifiedCount, 0),
  };
}

export async function exportOwnRecords(identity: Identity, school: string, id: string) {
  const [[account], user, entries] = await Promise.all([
    peopleWhere(identity, school, { _id: id }),
    identity.users.findOne({ school, _id: id }),
    identity.audit.find({ school, subjectId: id }, { sort: { _id: 1 } }).toArray(),
  ]);
  const names = await namesOf(
    identity,
    school,
    entries.flatMap(({ actorId }) => actorId ?? []),
  );
  // Whether a safeguarding concern exists is for safeguarding staff to disclose: it may be about the reader.
  const shown = entries.filter(({ action }) => !action.startsWith("incident"));
  const accessLog = shown.map(({ at, action, actorId = "" }) => ({ at, action, by: names.get(actorId) }));
  return { account, consent: user?.consent, accessLog };
}
