import { hasCode, type InputOf } from "#contracts";
import { createUser, whoAmI } from "#contracts/identity";
import { createClass, updateUser } from "#contracts/people";
import { setSafeguardingStaff } from "#contracts/schools";
import type { DemoSchool, Sample } from "./school.ts";

/** Two classes and their teacher, a teenager, a young child with a guardian, a researcher and a safeguarding lead. */
export const people: Sample = async (school) => {
  await school.once("admin", async () => {
    const admin = await school.as("admin");
    return admin.call(updateUser, { id: (await admin.call(whoAmI, {})).id, name: "刘校长" });
  });
  const teacher = await addPerson(school, { username: "teacher", name: "王老师", role: "teacher" });
  const addClass = (name: string) => async () =>
    (await school.as("admin")).call(createClass, { name, teacherIds: [teacher] });
  const senior = await school.once("senior-class", addClass("九年级1班"));
  const junior = await school.once("junior-class", addClass("二年级1班"));

  const pupil = { role: "pupil", guardianConsent: true, researchConsent: true } as const;
  await addPerson(school, { ...pupil, username: "pupil", name: "李明", age: 15, classId: senior });
  const child = await addPerson(school, { ...pupil, username: "child", name: "陈小雨", age: 7, classId: junior });
  await addPerson(school, { username: "guardian", name: "陈小雨的家长", role: "guardian", childIds: [child] });
  await addPerson(school, { username: "researcher", name: "赵研究员", role: "researcher" });

  const id = await addPerson(school, { username: "counsellor", name: "孙老师", role: "safeguarding" });
  await school.once("safeguarding-staff", async () => {
    await (await school.as("admin")).call(setSafeguardingStaff, { userIds: [id] });
    return { id };
  });
};

/** Their id is remembered under their username. */
export function addPerson(school: DemoSchool, person: InputOf<typeof createUser>): Promise<string> {
  const { username } = person;
  return school.once(username, async () => {
    try {
      return await (await school.as("admin")).call(createUser, { ...person, password: school.passwordOf(username) });
    } catch (error) {
      // An earlier start was cut short between making them and noting it.
      if (hasCode(error, "conflict")) return (await school.as(username)).call(whoAmI, {});
      throw error;
    }
  });
}
