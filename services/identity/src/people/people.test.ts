import { describe, expect, it } from "vitest";
import { createApi } from "#client";
import { createUser, pupilsInCare, signIn, whoAmI } from "#contracts/identity";
import * as people from "#contracts/people";
import { listAudit, recordConsent } from "#contracts/privacy";
import { safeguardingStaff, setSafeguardingStaff, updateSchool } from "#contracts/schools";
import { useStack } from "#testing";

const { createClass, importRoster, listClasses, listUsers, updateUser } = people;
const stack = await useStack({ services: ["gateway", "identity"], settings: { QIFA_LOG_LEVEL: "silent" } });
const names = ({ items }) => items.map(({ name }) => name);

describe("a roster", async () => {
  const { admin, slug } = await stack.newSchool();
  const upload = (text, dryRun = false) => admin.call(importRoster, { file: new File([text], "名册.csv"), dryRun });
  const pupils = () => admin.call(listUsers, { role: "pupil" });
  const roster = "学号,姓名,班级\n001,王芳,三年级1班\n002,王芳,三年级2班\n";

  it("stores nothing in a preview, or when any row has a problem", async () => {
    expect(await upload(roster, true)).toMatchObject({
      pupils: [{ studentNumber: "001" }, { name: "王芳" }],
      problems: [],
    });
    expect((await upload(`${roster}\n003,,三年级1班`)).problems).toEqual([{ row: 5, message: "缺少姓名。" }]);
    expect(names(await pupils())).toEqual([]);
    expect(names(await admin.call(listClasses, {}))).toEqual([]);
  });

  it("gives new pupils codes, and a second time updates without duplicating", async () => {
    const [{ code }] = (await upload(roster)).pupils;
    const again = await upload(`${roster.replace("三年级2班", "三年级1班")}003,李雷,三年级2班`);
    expect(again.pupils.map(({ change, code }) => [change, Boolean(code)])).toEqual([
      ["unchanged", false],
      ["updated", false],
      ["new", true],
    ]);
    expect((await pupils()).items.map(({ className }) => className)).toEqual(["三年级1班", "三年级1班", "三年级2班"]);

    const { token } = await stack.anonymous.call(signIn, { school: slug, username: "001", password: code });
    expect(await createApi({ url: stack.url, token }).call(whoAmI, {})).toMatchObject({
      name: "王芳",
      mayUseTutor: false,
    });
  });

  it("is undone when the database fails half-way, or its process dies", async () => {
    const db = stack.database("identity");
    const state = async () => [await pupils(), await admin.call(listClasses, {})];
    const before = await state();
    await db.command({ collMod: "users", validator: { name: { $ne: "写不进" } } });
    await expect(upload("学号,姓名,班级\n001,王小芳,新班\n004,韩梅,新班\n005,写不进,新班")).rejects.toMatchObject({
      code: "internal",
    });
    expect(await state()).toEqual(before);

    await upload("学号,姓名,班级\n001,王小芳,新班\n004,韩梅,新班");
    const { importId, school } = await db.collection("users").findOne({ name: "韩梅" });
    await db.collection("imports").insertOne({ _id: importId, school, until: new Date(0) });
    await expect.poll(state).toEqual(before);
  });

  it("comes back unchanged from its own download", async () => {
    const file = await (await admin.fetch(people.downloadRoster, {})).arrayBuffer();
    expect((await upload(file, true)).pupils.map(({ change }) => change)).toEqual(Array(3).fill("unchanged"));
  });

  it("is refused past 50,000 rows", async () => {
    await expect(upload(`学号,姓名\n${"1,a\n".repeat(50_001)}`)).rejects.toMatchObject({ code: "too_large" });
  });
});

it("shows a teacher their classes, a guardian their child, and a researcher nobody", async () => {
  const school = await stack.newSchool();
  const [taught, child] = [await school.add("pupil", { name: "甲" }), await school.add("pupil", { name: "乙" })];
  const [teacher, researcher] = [await school.add("teacher"), await school.add("researcher")];
  const guardian = await school.add("guardian", { childIds: [child.id] });
  await school.admin.call(createClass, { name: "1A", teacherIds: [teacher.id], pupilIds: [taught.id] });
  await school.admin.call(createClass, { name: "1B", pupilIds: [child.id] });
  const careOf = ({ id }) => stack.kit.asService(school.id).call(pupilsInCare, { userId: id });

  expect(names(await teacher.call(listUsers, {}))).toEqual(["甲"]);
  expect(names(await teacher.call(listClasses, {}))).toEqual(["1A"]);
  expect(names(await guardian.call(listUsers, {}))).toEqual(["乙"]);
  expect(await careOf(teacher)).toEqual({ wholeSchool: false, pupilIds: [taught.id] });
  expect(await careOf(researcher)).toEqual({ wholeSchool: false, pupilIds: [] });

  // Being a guardian too gives a teacher no guardian's rights over their class.
  await school.admin.call(updateUser, { id: teacher.id, roles: ["teacher", "guardian"], childIds: [child.id] });
  const consent = ({ id }) => teacher.call(recordConsent, { pupilIds: [id], purpose: "research", given: true });
  expect((await consent(child)).recorded).toBe(1);
  await expect(consent(taught)).rejects.toMatchObject({ code: "not_found" });
});

it("pages through people, and searches for text as text", async () => {
  const { admin, add } = await stack.newSchool();
  for (const name of ["a.c", "abc", "z"]) await add("teacher", { name });
  const first = await admin.call(listUsers, { role: "teacher", limit: 2 });
  expect(names(await admin.call(listUsers, { role: "teacher", cursor: first.nextCursor }))).toEqual(["z"]);
  expect(names(await admin.call(listUsers, { search: "A.C" }))).toEqual(["a.c"]);
});

it("refuses a taken username, a pupil with a second role, an admin locking themselves out and an unknown time zone", async () => {
  const { admin, add } = await stack.newSchool();
  const pupil = await add("pupil");
  const codeOf = (operation, input) => admin.call(operation, input).catch(({ code }) => code);
  expect(await codeOf(createUser, { username: "ADMIN", name: "x", role: "teacher" })).toBe("conflict");
  expect(await codeOf(updateUser, { id: pupil.id, roles: ["pupil", "admin"] })).toBe("invalid_input");
  expect(await codeOf(updateUser, { id: admin.id, disabled: true })).toBe("conflict");
  expect(await codeOf(updateSchool, { timeZone: "Mars/Olympus" })).toBe("invalid_input");
});

it("records consent in bulk, keeps research apart, and lets no school overrule a guardian", async () => {
  const { admin, add } = await stack.newSchool();
  const child = { age: 8, guardianConsent: false };
  const [first, second] = [await add("pupil", child), await add("pupil", child)];
  const guardian = await add("guardian", { childIds: [second.id] });
  const allowed = async (pupil) => (await pupil.call(whoAmI, {})).mayUseTutor;
  const inBulk = () => admin.call(recordConsent, { pupilIds: [first.id, second.id], purpose: "tutor", given: true });
  expect(await allowed(first)).toBe(false);

  await inBulk();
  expect((await admin.call(people.getUser, { id: first.id })).consent).toEqual({ tutor: true });
  await guardian.call(recordConsent, { pupilIds: [second.id], purpose: "tutor", given: false });
  expect(await inBulk()).toEqual({ recorded: 1, refusedByGuardian: [second.id] });
  expect([await allowed(first), await allowed(second)]).toEqual([true, false]);

  const { items } = await admin.call(listAudit, { userId: second.id, action: "tutor-consent.withdraw" });
  expect(items).toMatchObject([{ actor: { id: guardian.id }, subject: { id: second.id } }]);
});

it("tells the admin of incidents until safeguarding staff are named, then those in order", async () => {
  const { admin, add } = await stack.newSchool();
  const [first, second] = [await add("teacher"), await add("teacher")];
  expect(await admin.call(safeguardingStaff, {})).toMatchObject({ named: false, staff: [{ id: admin.id }] });
  await admin.call(setSafeguardingStaff, { userIds: [second.id, first.id] });
  expect(await admin.call(safeguardingStaff, {})).toMatchObject({
    named: true,
    staff: [{ id: second.id }, { id: first.id }],
  });
  await admin.call(setSafeguardingStaff, { userIds: [second.id] });
  expect((await first.call(whoAmI, {})).roles).toEqual(["teacher"]);
});

it("invites one guardian for each pupil, however often it is asked", async () => {
  const { admin, add, slug } = await stack.newSchool();
  const { id } = await admin.call(createClass, { name: "1A", pupilIds: [(await add("pupil", { name: "甲" })).id] });
  await admin.call(people.inviteGuardians, { id });
  const [{ username, code }] = (await admin.call(people.inviteGuardians, { id })).items;
  const { token } = await stack.anonymous.call(signIn, { school: slug, username, password: code });
  expect(names(await createApi({ url: stack.url, token }).call(listUsers, {}))).toEqual(["甲"]);
  expect((await admin.call(people.inviteGuardians, { id })).items).toEqual([]);
  expect((await admin.call(listUsers, { role: "guardian" })).items).toHaveLength(1);
});

it("promotes a year once, and signs out the leavers", async () => {
  const { admin, add } = await stack.newSchool();
  const leaver = await add("pupil");
  await admin.call(createClass, { name: "六年级1班", pupilIds: [leaver.id] });
  for (const name of ["四年级1班", "五年级1班"]) await admin.call(createClass, { name });

  const plan = await admin.call(people.proposePromotion, {});
  const clash = { classes: plan.classes.slice(0, 1) };
  await expect(admin.call(people.promote, clash)).rejects.toMatchObject({ code: "conflict" });
  expect(await admin.call(people.promote, plan)).toEqual({ renamedClasses: 2, leavers: 1 });
  await expect(admin.call(people.promote, plan)).rejects.toMatchObject({ code: "conflict" });

  expect(names(await admin.call(listClasses, {}))).toEqual(["五年级1班", "六年级1班"]);
  await expect(leaver.call(whoAmI, {})).rejects.toMatchObject({ code: "unauthenticated" });
  expect((await admin.call(people.getUser, { id: leaver.id })).eraseAt).toBeDefined();
});
