import { groupBy } from "es-toolkit";
import type { Filter } from "mongodb";
import { QifaError } from "#contracts";
import { createClass, deleteClass, findClasses, listClasses, updateClass } from "#contracts/people";
import { newId } from "#service-kit";
import { logAct } from "../audit/audit.ts";
import { announceAccess, type Identity } from "../identity.ts";
import { requireAll, seesWholeSchool } from "../people/care.ts";
import { callerOf, namesOf } from "../people/person.ts";
import { ifDuplicate, refusal } from "../refusals.ts";
import type { Store, StoredClass } from "../store.ts";
import { byGradeAndName, classKey, gradeOf } from "./grades.ts";

export async function requireClass(store: Store, school: string, id: string): Promise<void> {
  if (!(await store.classes.findOne({ school, _id: id }))) throw new QifaError("not_found", "There is no such class.");
}

export const newClass = (school: string, name: string, teacherIds: string[] = []): StoredClass => ({
  _id: newId(),
  school,
  name,
  nameKey: classKey(name),
  teacherIds,
});

export function serveClasses(identity: Identity): void {
  const { classes, users } = identity;
  const requireTeachers = (school: string, ids: string[]) =>
    requireAll(identity, ids, { school, roles: "teacher" }, "teacher");

  async function classesWhere(school: string, filter: Filter<StoredClass>) {
    const found = await classes.find({ ...filter, school }).toArray();
    const inThem = { school, classId: { $in: found.map(({ _id }) => _id) }, disabled: { $ne: true } };
    const projection = { classId: 1, roles: 1, age: 1, consent: 1 };
    const pupils = await users.find(inThem, { projection, sort: { usernameKey: 1 } }).toArray();
    const pupilsByClass = groupBy(pupils, ({ classId = "" }) => classId);
    return found.sort(byGradeAndName).map(({ _id, name, teacherIds }) => {
      const members = (pupilsByClass[_id] ?? []).map(callerOf);
      const awaitingConsent = members.filter(({ mayUseTutor }) => !mayUseTutor).length;
      return {
        id: _id,
        name,
        grade: gradeOf(name),
        teacherIds,
        pupilIds: members.map(({ userId }) => userId),
        awaitingConsent,
      };
    });
  }

  identity.serve(findClasses, async ({ ids, teacherId }, { school }) => ({
    items: await classesWhere(school, { _id: ids && { $in: ids }, teacherIds: teacherId }),
  }));

  identity.serve(listClasses, async (_, { school, user }) => {
    const found = await classesWhere(school, seesWholeSchool(user.roles) ? {} : { teacherIds: user.userId });
    const names = await namesOf(
      identity,
      school,
      found.flatMap(({ teacherIds }) => teacherIds),
    );
    const items = found.map((item) => ({
      ...item,
      teacherNames: item.teacherIds.map((id) => names.get(id) ?? ""),
    }));
    return { items, nextCursor: null };
  });

  identity.serve(createClass, async ({ name, teacherIds, pupilIds }, context) => {
    const { school } = context;
    const created = newClass(school, name, await requireTeachers(school, teacherIds));
    await requireAll(identity, pupilIds, { school, roles: "pupil" }, "pupil");
    await classes.insertOne(created).catch(ifDuplicate("classNameTaken", context));
    await users.updateMany({ school, _id: { $in: pupilIds } }, { $set: { classId: created._id } });
    await announceAccess(identity, school);
    await logAct(identity, context, "class.create", { resourceId: created._id });
    return { id: created._id };
  });

  identity.serve(updateClass, async ({ id, name, teacherIds }, context) => {
    const { school } = context;
    await requireClass(identity, school, id);
    const $set = {
      name,
      nameKey: name && classKey(name),
      teacherIds: teacherIds && (await requireTeachers(school, teacherIds)),
    };
    await classes.updateOne({ _id: id }, { $set }).catch(ifDuplicate("classNameTaken", context));
    await announceAccess(identity, school);
    await logAct(identity, context, "class.update", { resourceId: id });
    return {};
  });

  identity.serve(deleteClass, async ({ id }, context) => {
    const { school } = context;
    await requireClass(identity, school, id);
    if (await users.findOne({ school, classId: id, disabled: { $ne: true } })) {
      throw refusal("classNotEmpty", context);
    }
    await users.updateMany({ school, classId: id }, { $unset: { classId: true } });
    await classes.deleteOne({ _id: id });
    await logAct(identity, context, "class.delete", { resourceId: id });
    return {};
  });
}
