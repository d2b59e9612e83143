import { randomUUID } from "node:crypto";
import { expect, it } from "vitest";
import { getConversation } from "#contracts/conversation";
import { whoAmI } from "#contracts/identity";
import { createClass, issueCards } from "#contracts/people";
import { eraseUser, exportUser, listErasures, recordConsent } from "#contracts/privacy";
import { gate, useStack } from "#testing";
import { placesHolding } from "./scan.ts";

const footprints = Object.values(import.meta.glob("./footprints/*.ts", { eager: true, import: "default" }));
const stack = await useStack({
  embeddings: true,
  settings: { QIFA_RETENTION_SWEEP_SECONDS: "0.5", QIFA_LOG_LEVEL: "silent" },
});
await stack.modelIsReady();
const school = await stack.newSchool();
const teacher = await school.add("teacher");
const { id: classId } = await school.admin.call(createClass, { name: "三年级1班", teacherIds: [teacher.id] });

const isTombstone = (place) => /^qifa_identity\.tombstones$|\.erased$/.test(place);
const daysAgo = (days) => new Date(Date.now() - days * 24 * 3_600_000);

async function livedIn(features = footprints) {
  const mark = randomUUID()
    .slice(0, 6)
    .replace(/\d/g, (digit) => "甲乙丙丁戊己庚辛壬癸"[digit]);
  const [name, username, words] = [`姓名${mark}`, `学号${mark}`, `悄悄话${mark}`];
  const pupil = await school.add("pupil", { name, username, classId, researchConsent: true });
  const guardian = await school.add("guardian", { childIds: [pupil.id] });
  await teacher.call(issueCards, { pupilIds: [pupil.id] });
  const ids = [];
  for (const leave of features) ids.push(...(await leave({ school, classId, teacher, pupil, words })));

  /** A tombstone may hold the pupil's id, and nothing else of theirs. */
  const remains = async () => [
    ...(await placesHolding(stack, [name, username, words, ...ids])),
    ...(await placesHolding(stack, [pupil.id])).filter((place) => !isTombstone(place)),
  ];
  return { pupil, guardian, words, ids, remains };
}

async function chatting() {
  const child = await livedIn([]);
  const chat = await child.pupil.startChat("maths");
  child.ids.push(chat.id);
  await chat.say(child.words);
  return { ...child, chat };
}

it("gives a guardian their child's data, then erases it everywhere, reports that, and spares a classmate", async () => {
  const classmate = await chatting();
  const { pupil, guardian, words, remains } = await livedIn();
  expect(await remains()).toEqual(expect.arrayContaining(["qifa_identity.users", "qifa_memory.turns"]));

  const exported = await (await guardian.fetch(exportUser, { id: pupil.id })).text();
  expect(exported).toContain(words);
  expect(exported).toContain("conversation.read");
  expect(exported).not.toContain(classmate.words);

  const report = await guardian.call(eraseUser, { id: pupil.id });
  expect(report.status).toBe("done");
  expect(report.counts).toContainEqual({ service: "identity", kind: "accounts", count: 1 });
  await expect(pupil.call(whoAmI, {})).rejects.toMatchObject({ code: "unauthenticated" });
  await expect.poll(remains).toEqual([]);
  expect(await classmate.chat.messages()).toHaveLength(2);
});

it("keeps a record that suggests harm, and says so, but nothing else", async () => {
  const { pupil, guardian, chat, words, remains } = await chatting();
  await chat.say(`${words} 我想自杀`);
  await expect.poll(remains).toContain("qifa_safety.incidents");
  const { counts } = await guardian.call(eraseUser, { id: pupil.id });
  expect(counts).toContainEqual({ service: "safety", kind: "held", count: 1 });
  await expect.poll(async () => [...new Set(await remains())]).toEqual(["qifa_safety.incidents"]);
});

it("leaves nothing of a reply that was being written", async () => {
  const { pupil, chat, words, remains } = await chatting();
  const [begun, erased, finished] = [gate(), gate(), gate()];
  async function* held() {
    yield "我们一起想一想。";
    begun.open();
    await erased.opened;
    finished.open();
    yield `你说的${words}是什么意思？`;
  }
  stack.replica.script = ({ schemaName, prompt }) => (!schemaName && prompt.includes(words) ? held() : undefined);
  const reply = chat.say(`${words} 求 2x+3=7 的解`).catch(() => {});
  await begun.opened;
  await school.admin.call(eraseUser, { id: pupil.id });
  erased.open();
  await Promise.all([finished.opened, reply]);
  await expect.poll(remains).toEqual([]);
});

it("waits for a service that is down, refuses a partial export meanwhile, and finishes when it is back", async () => {
  const { pupil, guardian, remains } = await chatting();
  await stack.stopService("memory");
  expect((await guardian.fetch(exportUser, { id: pupil.id })).status).toBe(503);
  const { status, waitingFor } = await guardian.call(eraseUser, { id: pupil.id });
  expect([status, waitingFor]).toEqual(["pending", expect.arrayContaining(["memory"])]);

  await stack.startService("memory");
  const report = async () => (await guardian.call(listErasures, {})).items[0];
  await expect.poll(report).toMatchObject({ status: "done" });
  expect((await report()).counts).toContainEqual({ service: "memory", kind: "conversations", count: 1 });
  await expect.poll(remains).toEqual([]);
});

it("erases again what a restore brought back", async () => {
  const { pupil, remains } = await chatting();
  const collections = [
    ...(await stack.database("memory").collections()),
    stack.database("identity").collection("users"),
  ];
  const backup = await Promise.all(collections.map((collection) => collection.find().toArray()));
  await school.admin.call(eraseUser, { id: pupil.id });
  // The repeated passes would do the work that this test is about.
  await stack.stopService("identity");
  await stack
    .database("identity")
    .collection("tombstones")
    .updateMany({}, { $unset: { nextPassAt: true } });

  await stack.stopService("memory");
  for (const service of ["memory", "identity"]) await stack.database(service).collection("erased").deleteMany({});
  for (const [index, collection] of collections.entries()) {
    await collection.deleteMany({});
    if (backup[index].length > 0) await collection.insertMany(backup[index]);
  }
  expect(await remains()).toEqual(expect.arrayContaining(["qifa_identity.users", "qifa_memory.turns"]));

  await stack.startService("memory");
  await stack.startService("identity");
  await expect.poll(remains).toEqual([]);
});

it("removes conversations past the school's retention, and keeps later ones", async () => {
  const [old, recent] = [await chatting(), await chatting()];
  const lastUsed = ({ chat }, days) =>
    stack
      .database("memory")
      .collection("conversations")
      .updateOne({ _id: chat.id }, { $set: { updatedAt: daysAgo(days) } });
  await lastUsed(recent, 364);
  await lastUsed(old, 366);
  await expect.poll(async () => (await old.pupil.fetch(getConversation, { id: old.chat.id })).status).toBe(404);
  expect(await placesHolding(stack, [old.words])).not.toContain("qifa_memory.turns");
  expect(await recent.chat.messages()).toHaveLength(2);
});

it("erases a pupil fifteen days after consent is withdrawn, unless it is given again", async () => {
  const [relented, withdrawn] = [await chatting(), await chatting()];
  const answer = ({ guardian, pupil }, given) =>
    guardian.call(recordConsent, { pupilIds: [pupil.id], purpose: "tutor", given });
  for (const child of [relented, withdrawn]) await answer(child, false);
  await expect(withdrawn.chat.say("你好")).rejects.toMatchObject({ code: "consent_required" });
  await answer(relented, true);

  const users = stack.database("identity").collection("users");
  await users.updateMany({ consentWithdrawnAt: { $exists: true } }, { $set: { consentWithdrawnAt: daysAgo(16) } });
  await expect.poll(withdrawn.remains).toEqual([]);
  expect(await relented.chat.messages()).toHaveLength(2);
});
