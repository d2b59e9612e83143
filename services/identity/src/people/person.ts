import type { Filter, FindOptions } from "mongodb";
import type { UserCaller } from "#contracts";
import type { Person } from "#contracts/people";
import { gradeOf } from "../classes/grades.ts";
import { ageAt, mayUseTutor } from "../consent/age.ts";
import { erasureDate } from "../privacy/erasure-date.ts";
import type { Store, StoredUser } from "../store.ts";

export function callerOf({ _id, school, roles, age: datedAge, consent }: StoredUser): UserCaller {
  const age = datedAge && ageAt(datedAge, new Date());
  const allowed = !roles.includes("pupil") || mayUseTutor(age, consent?.tutor?.given);
  return { kind: "user", school, userId: _id, roles, age, mayUseTutor: allowed };
}

/** The school's people who match, in the order of their usernames, which for pupils is the roster's. */
export async function peopleWhere(
  store: Store,
  school: string,
  filter: Filter<StoredUser>,
  { limit }: Pick<FindOptions, "limit"> = {},
): Promise<Person[]> {
  const users = await store.users.find({ $and: [{ school }, filter] }, { sort: { usernameKey: 1 }, limit }).toArray();
  const [classes, settings] = await Promise.all([
    store.classes.find({ school, _id: { $in: [...new Set(users.flatMap(({ classId }) => classId ?? []))] } }).toArray(),
    store.schools.findOne({ _id: school }),
  ]);
  const classesById = new Map(classes.map(({ _id, name }) => [_id, { className: name, grade: gradeOf(name) }]));
  return users.map((user) => {
    const { age, mayUseTutor } = callerOf(user);
    return {
      id: user._id,
      name: user.name,
      username: user.username,
      roles: user.roles,
      disabled: user.disabled ?? false,
      studentNumber: user.studentNumber,
      classId: user.classId,
      ...classesById.get(user.classId ?? ""),
      age,
      mayUseTutor,
      consent: { tutor: user.consent?.tutor?.given, research: user.consent?.research?.given },
      childIds: user.childIds ?? [],
      eraseAt: settings ? erasureDate(user, settings.retentionDays)?.toISOString() : undefined,
    };
  });
}

export async function namesOf(store: Store, school: string, ids: string[]): Promise<Map<string, string>> {
  const users = await store.users.find({ school, _id: { $in: ids } }, { projection: { name: 1 } }).toArray();
  return new Map(users.map(({ _id, name }) => [_id, name]));
}
