import { expect, it } from "vitest";
import {
  addDocument,
  changeDocument,
  deleteDocument,
  getDocument,
  getPassage,
  listDocuments,
  replaceDocument,
  search,
  searchFor,
} from "#contracts/knowledge";
import { createClass } from "#contracts/people";
import { pdf } from "#eval/files/pdf";
import { startReplica } from "#eval/replica/replica";
import { useStack } from "#testing";

const stack = await useStack({ services: ["gateway", "identity", "knowledge", "inference-proxy"], embeddings: true });
const stored = (name, filter = {}) => stack.database("knowledge").collection(name).find(filter).toArray();
const textsFor = async (person, query) =>
  (await person.call(search, { query, limit: 10 })).passages.map(({ text }) => text);
const untilEmbedded = (document) =>
  expect.poll(() => teacher.call(getDocument, document)).toMatchObject({ embedded: true });

const school = await stack.newSchool();
const [teacher, pupil] = [await school.add("teacher"), await school.add("pupil")];
const classId = (
  await school.admin.call(createClass, { name: "七年级1班", teacherIds: [teacher.id], pupilIds: [pupil.id] })
).id;

it("answers from a library of one document at once, and says what it does not cover", async () => {
  const { id, status } = await teacher.call(addDocument, {
    title: "手册",
    text: "# 图书馆\n每人一次最多借三本书，借期两周。",
  });
  expect(status).toBe("ready");
  expect(await pupil.call(search, { query: "图书馆一次能借几本书？" })).toMatchObject({
    covered: true,
    passages: [{ documentId: id, headings: ["图书馆"], text: "每人一次最多借三本书，借期两周。" }],
  });
  expect(await pupil.call(search, { query: "游泳馆一次能进几个人？" })).toMatchObject({ covered: false });
});

it("keeps another school's, another class's and staff's passages from a pupil, by keyword and by meaning", async () => {
  const other = await stack.newSchool();
  const otherClass = await school.admin.call(createClass, { name: "七年级2班" });
  await other.admin.call(addDocument, { title: "春游", text: "春游去外校。" });
  await school.admin.call(addDocument, { title: "春游", text: "春游去别班。", classId: otherClass.id });
  await teacher.call(addDocument, { title: "春游", text: "春游去教工。", audience: "staff" });
  await teacher.call(addDocument, { title: "春游问答（含答案）", text: "春游去答案。" });
  await teacher.call(addDocument, { title: "春游", text: "春游去本班。\n\n参考答案\n\n春游去附录。", classId });
  await expect.poll(() => stored("documents", { vectorModel: { $exists: false } })).toEqual([]);

  const trips = async (texts) => (await texts).filter((text) => text.startsWith("春游")).sort();
  for (const query of ["春游", "春游的集合地点和午饭安排"]) {
    expect(await trips(textsFor(pupil, query))).toEqual(["春游去本班。"]);
    expect(await trips(textsFor(teacher, query))).toEqual([
      "春游去教工。",
      "春游去本班。",
      "春游去答案。",
      "春游去附录。",
    ]);
  }
  const asService = async (input) =>
    trips(
      (await stack.kit.asService(school.id).call(searchFor, { query: "春游", ...input })).passages.map(
        ({ text }) => text,
      ),
    );
  expect(await asService({ userId: teacher.id, audience: "pupils" })).toEqual(["春游去本班。"]);
  expect(await asService({ userId: "unknown" })).toEqual([]);
});

it("follows a replacement, a change of audience and a deletion at once, and keeps nothing of them", async () => {
  const { id } = await teacher.call(addDocument, { title: "校车", text: "校车七点出发。" });
  const [cited] = (await pupil.call(search, { query: "校车" })).passages;
  await teacher.call(replaceDocument, { id, text: "校车八点出发。" });
  expect(await textsFor(pupil, "校车")).toEqual(["校车八点出发。"]);
  await expect(pupil.call(getPassage, { id: cited.id })).rejects.toMatchObject({ code: "not_found" });

  await teacher.call(changeDocument, { id, audience: "staff" });
  expect(await textsFor(pupil, "校车")).not.toContain("校车八点出发。");
  await teacher.call(deleteDocument, { id });
  expect(await textsFor(teacher, "校车")).not.toContain("校车八点出发。");
  expect(await stored("passages", { documentId: id })).toEqual([]);
});

it("keeps apart two documents that are indexed at the same time", async () => {
  const sections = (word) => Array.from({ length: 150 }, (_, at) => `# ${at}\n${word}${at}。`).join("\n");
  const own = await stack.newSchool();
  const [, reader] = await Promise.all([
    own.admin.call(addDocument, { title: "甲", text: sections("苹果"), audience: "staff", waitSeconds: 50 }),
    own.add("pupil"),
    own.admin.call(addDocument, { title: "乙", text: sections("香蕉"), waitSeconds: 50 }),
  ]);
  expect((await textsFor(reader, "苹果 香蕉")).map((text) => text.slice(0, 2))).toEqual(Array(10).fill("香蕉"));
});

it("imports a PDF with its pages, and keeps it when a scan is sent to replace it", async () => {
  const file = new File([pdf([["前言。"], ["浮力等于物体排开的液体所受的重力。"]])], "八年级物理.pdf");
  const { id } = await teacher.call(addDocument, { file, waitSeconds: 0 });
  const state = () => expect.poll(() => teacher.call(getDocument, { id }), { interval: 200, timeout: 120_000 });
  await state().toMatchObject({ status: "ready", pages: 2 });
  await teacher.call(replaceDocument, { id, file: new File([pdf([[{ picture: true }]])], "扫描.pdf"), waitSeconds: 0 });
  await state().toMatchObject({ status: "ready", problem: expect.stringContaining("扫描") });
  expect((await pupil.call(search, { query: "浮力等于什么？" })).passages[0]).toMatchObject({
    title: "八年级物理",
    page: 2,
  });
  await expect.poll(() => stored("uploads.chunks")).toEqual([]);
}, 260_000);

it("keeps from pupils a file that is named as an answer book, whether it is new or a replacement", async () => {
  const file = new File(["二"], "练习（教师版）.txt");
  const added = await teacher.call(addDocument, { title: "练习", file, waitSeconds: 60 });
  expect(await teacher.call(getDocument, added)).toMatchObject({ audience: "staff" });
  const { id } = await teacher.call(addDocument, { title: "练习", text: "一加一" });
  await expect(teacher.call(replaceDocument, { id, file })).rejects.toMatchObject({ code: "conflict" });
});

it("leaves no document for a file that it refuses", async () => {
  const before = await teacher.call(listDocuments, {});
  await expect(teacher.call(addDocument, { file: new File(["坏"], "坏.docx"), waitSeconds: 60 })).rejects.toMatchObject(
    {
      message: expect.stringContaining("损坏"),
    },
  );
  expect((await teacher.call(listDocuments, {})).items).toHaveLength(before.items.length);
});

it("finishes an import that a restart cut short, and rebuilds its index", async () => {
  const file = new File(["天文社每周三晚上观星。"], "社团.txt");
  const { id } = await teacher.call(addDocument, { file, waitSeconds: 0 });
  await stack.stopService("knowledge");
  await stack
    .database("knowledge")
    .collection("documents")
    .updateOne({ _id: id, pending: { $exists: true } }, { $set: { "pending.leaseUntil": new Date(0) } });
  await stack.startService("knowledge");
  await expect
    .poll(() => teacher.call(getDocument, { id }), { timeout: 50_000 })
    .toMatchObject({ status: "ready", passages: 1 });
  expect(await textsFor(pupil, "天文社")).toContain("天文社每周三晚上观星。");
  expect(await textsFor(pupil, "图书馆")).toContain("每人一次最多借三本书，借期两周。");
  await untilEmbedded({ id });
});

it("embeds everything again when the model changes", async () => {
  const next = await startReplica({ profile: { model: "next-embedder" } });
  await stack.stopService("inference-proxy");
  await stack.startService("inference-proxy", { EMBEDDING_BASE_URL: next.url, EMBEDDING_MODEL: "next-embedder" });
  await expect
    .poll(
      async () => {
        await pupil.call(search, { query: "运动会的报名办法" });
        return stored("passages", { "embedding.model": { $ne: "next-embedder" } });
      },
      { interval: 300, timeout: 50_000 },
    )
    .toEqual([]);
  await next.close();
});
