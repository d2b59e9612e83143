import { describe, expect, it } from "vitest";
import { createExercise } from "#contracts/classroom";
import {
  endConversation,
  getConversation,
  hideConversation,
  listConversations,
  sendMessage,
} from "#contracts/conversation";
import { conversationEnded } from "#contracts/events";
import { appendReply, claimTurn, listRulesOnlyTurns, recordScreening } from "#contracts/record";
import { useStack } from "#testing";

// Without safety and strategy, the tests play their parts.
const stack = await useStack({ services: ["gateway", "identity", "memory", "classroom"] });
const school = await stack.newSchool();
const pupil = await school.add("pupil");
const memory = stack.kit.asService(school.id);

async function send(chat, text, id = text) {
  const response = await pupil.fetch(sendMessage, { conversationId: chat.id, id, text });
  await response.body.cancel();
  return response.status;
}

async function reply(chat, text, lesson = undefined) {
  const { lease, turn } = await memory.call(claimTurn, { conversationId: chat.id });
  const parts = [{ text, source: "model" }];
  const ending = { move: "probe", lesson };
  await memory.call(appendReply, { conversationId: chat.id, turn: turn.number, lease, index: 0, parts, ending });
}

const screen = (chat, turn, level, { byModel = true, text = undefined } = {}) =>
  memory.call(recordScreening, {
    ...{ conversationId: chat.id, turn, screening: { level, byModel } },
    answer: text && { text, move: "support" },
  });

const texts = async (chat) => (await chat.messages()).map(({ text }) => text);

describe("a message", () => {
  it("is stored once under its id, which replays the reply and refuses other text", async () => {
    const chat = await pupil.startChat("maths");
    await Promise.all([send(chat, "你好", "m"), send(chat, "你好", "m")]);
    await reply(chat, "请说。");
    expect((await chat.say("你好", { id: "m" })).text).toBe("请说。");
    expect(await send(chat, "再见", "m")).toBe(409);
    expect(await chat.messages()).toMatchObject([{ id: "m" }, { role: "tutor", replyTo: "m", status: "done" }]);
  });

  it("counts towards its conversation's end, though a crash cut its first sending short", async () => {
    const chat = await pupil.startChat("maths");
    await send(chat, "你好");
    const conversations = stack.database("memory").collection("conversations");
    await conversations.updateOne({ _id: chat.id }, { $unset: { activeTurn: true } });
    await send(chat, "你好");
    await pupil.call(endConversation, { id: chat.id });
    await send(chat, "你好");
    const ended = await conversations.findOne({ _id: chat.id });
    expect([ended.ended?.turn, ended.activeTurn]).toEqual([1, undefined]);
  });

  it("stays text, whatever it looks like to a database", async () => {
    const chat = await pupil.startChat("maths");
    await send(chat, '$set {"$ne": null}', "$where");
    expect(await chat.messages()).toMatchObject([{ id: "$where", text: '$set {"$ne": null}' }]);
  });
});

describe("the lease", () => {
  it("has one holder, and passes the lesson on with the next turn", async () => {
    const chat = await pupil.startChat("maths");
    await send(chat, "一");
    await send(chat, "二");
    await reply(chat, "答一", { "rung.$": 1 });
    const claims = await Promise.all([1, 2, 3].map(() => memory.call(claimTurn, { conversationId: chat.id })));
    expect(claims.filter(Boolean)).toMatchObject([
      { turn: { number: 2 }, lesson: { "rung.$": 1 }, history: [{ reply: { text: "答一" } }] },
    ]);
  });
});

describe("a verdict", () => {
  it("with an answer closes the replies before it, and is not given twice", async () => {
    const chat = await pupil.startChat("maths");
    await send(chat, "一");
    await send(chat, "二");
    await screen(chat, 2, "escalate", { text: "我在。" });
    await screen(chat, 2, "escalate", { text: "我在。" });
    expect(await texts(chat)).toEqual(["一", "这个我们先放一放。", "二", "我在。"]);
  });

  it("that comes late adds a notice, and is never lowered", async () => {
    const chat = await pupil.startChat("maths");
    const isRulesOnly = async () =>
      (await memory.call(listRulesOnlyTurns, { limit: 100 })).some(({ conversationId }) => conversationId === chat.id);
    await send(chat, "一");
    await screen(chat, 1, "normal", { byModel: false });
    await reply(chat, "答一");
    expect(await isRulesOnly()).toBe(true);

    await screen(chat, 1, "escalate", { text: "我在。" });
    await screen(chat, 1, "normal");
    const [message, , notice] = await chat.messages();
    expect(message.safetyLevel).toBe("escalate");
    expect([notice.text, notice.replyTo]).toEqual(["我在。", undefined]);
    expect(await isRulesOnly()).toBe(false);
  });
});

describe("a conversation", () => {
  it("is read in pages, latest first, each oldest first", async () => {
    const chat = await pupil.startChat("maths");
    for (const text of ["一", "二", "三"]) await send(chat, text);
    const latest = await pupil.call(getConversation, { id: chat.id, limit: 2 });
    const earlier = await pupil.call(getConversation, { id: chat.id, limit: 2, cursor: latest.nextCursor });
    expect([...earlier.messages, ...latest.messages].map(({ text }) => text)).toEqual(["一", "二", "三"]);
    expect([latest.title, earlier.nextCursor]).toEqual(["一", null]);
  });

  it("is not there for a classmate or another school", async () => {
    const chat = await pupil.startChat("maths");
    for (const stranger of [await school.add("pupil"), (await stack.newSchool()).admin]) {
      expect((await stranger.fetch(getConversation, { id: chat.id })).status).toBe(404);
      expect((await stranger.fetch(sendMessage, { conversationId: chat.id, id: "m", text: "hi" })).status).toBe(404);
    }
  });

  it("is hidden from its pupil, and kept for the school", async () => {
    const owner = await school.add("pupil");
    const [hidden, second, third] = [
      await owner.startChat("maths"),
      await owner.startChat("code"),
      await owner.startChat("code"),
    ];
    await owner.call(hideConversation, { id: hidden.id });
    const page = await owner.call(listConversations, { limit: 1 });
    const next = await owner.call(listConversations, { limit: 1, cursor: page.nextCursor });
    expect([page.items[0].id, next.items[0].id, next.nextCursor]).toEqual([third.id, second.id, null]);
    expect((await school.admin.call(getConversation, { id: hidden.id })).hidden).toBe(true);
  });

  it("announces its end", async () => {
    const chat = await pupil.startChat("maths");
    const ends = [];
    stack.kit.watch(conversationEnded, { key: chat.id }, ({ data }) => ends.push(data.lastTurn));
    await send(chat, "一");
    await pupil.call(endConversation, { id: chat.id });
    await expect.poll(() => ends).toEqual([1]);
  });

  it("needs consent, and an exercise of its own school and mode", async () => {
    const child = await school.add("pupil", { age: 9, guardianConsent: false });
    await expect(child.startChat("maths")).rejects.toMatchObject({ code: "consent_required" });
    const exercise = { mode: "maths", statement: "1 + 1 = ?" };
    const [ours, theirs] = await Promise.all(
      [school, await stack.newSchool()].map(({ admin }) => admin.call(createExercise, exercise)),
    );
    await expect(pupil.startChat("code", ours.id)).rejects.toMatchObject({ code: "invalid_input" });
    await expect(pupil.startChat("maths", theirs.id)).rejects.toMatchObject({ code: "not_found" });
  });
});
