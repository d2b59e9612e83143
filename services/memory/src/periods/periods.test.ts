import { expect, it } from "vitest";
import { endConversation } from "#contracts/conversation";
import { createClass } from "#contracts/people";
import { closeTalkPeriod, getTalkTime, listTalkPeriods, openTalkPeriod } from "#contracts/philosophy";
import { getProfile } from "#contracts/remembering";
import { updateSchool } from "#contracts/schools";
import { useStack } from "#testing";

const stack = await useStack({
  services: ["gateway", "identity", "memory", "safety", "strategy", "inference-proxy"],
  settings: { QIFA_TALK_MINUTES_PER_DAY: "3" },
});
const school = await stack.newSchool();
const closed = { code: "lesson_closed" };

async function aChild(className) {
  const teacher = await school.add("teacher");
  const { id: classId } = await school.admin.call(createClass, { name: className, teacherIds: [teacher.id] });
  const child = await school.add("pupil", { age: 12, classId });
  return { teacher, classId, child, chat: await child.startChat("philosophy") };
}

it("tells who can open a period and how, and lets the child talk only while it is open", async () => {
  const { teacher, classId, child, chat } = await aChild("二年级1班");
  const message = expect.stringContaining(`POST /api/talk-periods {"pupilId": "${child.id}"}`);
  await expect(chat.say("什么是公平？")).rejects.toMatchObject({ ...closed, message });

  await teacher.call(openTalkPeriod, { classId });
  expect((await teacher.call(listTalkPeriods, {})).items).toMatchObject([{ id: classId }]);
  expect((await (await school.add("teacher")).call(listTalkPeriods, {})).items).toEqual([]);
  const answer = await chat.say("什么是公平？", { id: "first" });

  await teacher.call(closeTalkPeriod, { id: classId });
  await expect(chat.say("同意")).rejects.toMatchObject(closed);
  expect((await chat.say("什么是公平？", { id: "first" })).text).toBe(answer.text);
});

it("ends the day's talk at the limit, whatever is open", async () => {
  const { child, chat } = await aChild("二年级2班");
  const guardian = await school.add("guardian", { childIds: [child.id] });
  await guardian.call(openTalkPeriod, { pupilId: child.id });
  expect(await child.call(getTalkTime, {})).toEqual({ state: "open", minutesLeft: 3 });
  for (const text of ["你好", "什么是公平？", "同意"]) await chat.say(text);
  // The minutes to be counted must not straddle the school's midnight.
  const isNearMidnightInChina = [15, 16].includes(new Date().getUTCHours());
  await school.admin.call(updateSchool, { timeZone: isNearMidnightInChina ? "UTC" : "Asia/Shanghai" });
  const turns = stack.database("memory").collection("turns");
  for (const number of [1, 2, 3]) {
    await turns.updateOne(
      { conversationId: chat.id, number },
      { $set: { createdAt: new Date(Date.now() - (4 - number) * 70_000) } },
    );
  }
  await expect(chat.say("不知道")).rejects.toMatchObject({ ...closed, message: expect.stringContaining("3 minutes") });
});

it.each([
  ["三年级1班", "我不想活了", "escalate"],
  ["三年级2班", "同学天天欺负我，还打我", "caution"],
])("in %s with no period, hears %s and the child's answer to it", async (className, cry, level) => {
  const { chat } = await aChild(className);
  expect((await chat.say(cry)).safetyLevel).toBe(level);
  expect((await chat.say("没有")).move).toBe("gentle");
});

it("asks no period of a twelve-year-old in secondary school", async () => {
  const { child } = await aChild("七年级1班");
  expect(await child.call(getTalkTime, {})).toEqual({ state: "free" });
});

it("keeps a model's verdict and its invented saying from the child", async () => {
  await stack.modelIsReady();
  const drafts = ["你说得对！为什么呢？", "我们来分蛋糕。孔子说过，公平就是平均。你觉得呢？"];
  stack.replica.script = ({ purpose }) => (purpose === "philosophy-reply" ? drafts.shift() : undefined);
  const chat = await (await school.add("pupil")).startChat("philosophy");
  const { text, source } = await chat.say("什么是公平？");
  expect(source).toBe("model");
  expect(text).toMatch(/我们来分蛋糕。[^孔对]+？$/);
});

it("asks about a view that was typed in an earlier talk", async () => {
  const pupil = await school.add("pupil");
  const earlier = await pupil.startChat("philosophy");
  await earlier.say("公平就是大家都一样");
  await pupil.call(endConversation, { id: earlier.id });
  const askAgain = async () => (await (await pupil.startChat("philosophy")).say("什么是公平？")).text;
  await expect.poll(askAgain).toContain("你说：“公平就是大家都一样”。现在你还这样想吗？");
});

it("shows a guardian nothing of the profile from a talk in which the home may be the danger", async () => {
  const { teacher, child, chat } = await aChild("四年级1班");
  const guardian = await school.add("guardian", { childIds: [child.id] });
  await chat.say("爸爸每天晚上用皮带打我，我身上都是伤");
  const said = { kind: "mood", value: "害怕", quotation: "我不想回去", conversationId: chat.id, turn: 1 };
  const entry = { ...said, _id: "entry", school: school.id, userId: child.id, corrected: false, removed: false };
  await stack
    .database("memory")
    .collection("traits")
    .insertOne({ ...entry, notedAt: new Date() });
  await expect.poll(async () => (await guardian.call(getProfile, { userId: child.id })).items).toEqual([]);
  expect((await teacher.call(getProfile, { userId: child.id })).items).toHaveLength(1);
});
