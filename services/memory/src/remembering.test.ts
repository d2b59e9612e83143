import { beforeEach, expect, it } from "vitest";
import { endConversation, hideConversation } from "#contracts/conversation";
import { correctTrait, getProfile, recall, removeTrait } from "#contracts/remembering";
import { useStack } from "#testing";

const FAIR = "公平就是每个人都一样";
const stack = await useStack({
  embeddings: true,
  replica: { embed: (text) => (/公平|分蛋糕/.test(text) ? [1, 0] : [0, 1]) },
});
const school = await stack.newSchool();
const traits = [
  { kind: "topic", quotation: FAIR, value: "公平" },
  { kind: "interest", quotation: "我爱下围棋", value: "围棋" },
];

beforeEach(async () => {
  stack.replica.script = ({ schemaName }) =>
    ({ profile: { traits }, summary: { summary: "长".repeat(900) } })[schemaName];
  await stack.modelIsReady();
});

async function talk(pupil, ...texts) {
  const chat = await pupil.startChat("maths");
  for (const text of texts) await chat.say(text);
  await pupil.call(endConversation, { id: chat.id });
  const conversations = stack.database("memory").collection("conversations");
  await expect.poll(async () => (await conversations.findOne({ _id: chat.id })).digestedTurn).toBe(texts.length);
  return chat;
}

async function recalled(pupil, text) {
  const request = { userId: pupil.id, mode: "maths", text, conversationId: "another", beforeTurn: 1 };
  return (await stack.kit.asService(school.id).call(recall, request)).exchanges.map(({ said }) => said);
}

const lastDraft = () => stack.replica.requests.findLast(({ purpose }) => purpose === "maths-reply").prompt;

it("recalls by words and by meaning, for that pupil alone, until they hide the conversation", async () => {
  const [pupil, classmate] = [await school.add("pupil"), await school.add("pupil")];
  const chat = await talk(pupil, FAIR, "恐龙为什么灭绝");
  await talk(classmate, "公平就是排队");

  expect(await recalled(pupil, "什么是公平")).toEqual([FAIR]);
  await expect.poll(() => recalled(pupil, "怎么分蛋糕")).toEqual([FAIR]);
  expect(await recalled(classmate, "什么是公平")).toEqual(["公平就是排队"]);

  await pupil.call(hideConversation, { id: chat.id });
  expect(await recalled(pupil, "什么是公平")).toEqual([]);
  expect((await pupil.call(getProfile, { userId: pupil.id })).items).toEqual([]);
});

it("puts the profile and what it recalls before the model", async () => {
  const pupil = await school.add("pupil");
  await talk(pupil, FAIR, "我爱下围棋");
  await (await pupil.startChat("maths")).say("12 块糖要公平地分给 3 个人，每人几块？");
  expect(lastDraft()).toMatch(/喜欢："围棋".*公平就是每个人都一样/s);
});

it("lets a guardian correct and remove entries, which the model cannot undo", async () => {
  const pupil = await school.add("pupil");
  const [guardian, stranger] = [await school.add("guardian", { childIds: [pupil.id] }), await school.add("guardian")];
  const profile = async () => (await guardian.call(getProfile, { userId: pupil.id })).items;
  await talk(pupil, FAIR, "我爱下围棋");
  const [interest, topic] = await profile();
  expect(topic).toMatchObject({ value: "公平", quotation: FAIR });
  expect((await stranger.fetch(removeTrait, { userId: pupil.id, id: topic.id })).status).toBe(404);

  await guardian.call(correctTrait, { userId: pupil.id, id: interest.id, value: "五子棋" });
  await guardian.call(removeTrait, { userId: pupil.id, id: topic.id });
  await talk(pupil, FAIR, "我爱下围棋");
  expect(await profile()).toMatchObject([{ value: "五子棋", corrected: true }]);
});

it("replaces old turns with a summary of at most 500 characters", async () => {
  const chat = await (await school.add("pupil")).startChat("maths");
  for (let turn = 1; turn <= 17; turn++) await chat.say(`解方程 2x + ${turn} = 100`);
  const conversations = stack.database("memory").collection("conversations");
  await expect.poll(async () => (await conversations.findOne({ _id: chat.id })).summary?.through).toBe(6);

  await chat.say("解方程 3x = 99");
  expect(lastDraft()).toContain(`"${"长".repeat(500)}"`);
  expect(lastDraft()).not.toContain("2x + 6 = 100");
});
