import { afterAll, beforeEach, describe, expect, it } from "vitest";
import { followReplies, sendMessage } from "#contracts/conversation";
import { appendReply, claimTurn } from "#contracts/record";
import { startService } from "#service-kit";
import { gate, useStack } from "#testing";
import { settings } from "../config.ts";
import { answerMessages } from "./engine.ts";

const stack = await useStack({
  services: ["gateway", "identity", "memory", "safety", "inference-proxy"],
  settings: { QIFA_LOG_LEVEL: "silent" },
});

let changes: object;
const counting = {
  async plan({ turn, lesson = 0 }) {
    if (turn.message.text === "crash") throw new Error("a bug in the mode");
    const draft = {
      messages: [{ role: "user", content: `draft for ${turn.message.text}` }],
      objectTo: (sentence) => (sentence.includes("42") ? "leak" : undefined),
      ...{ promptVersion: "test", temperature: 0, maxTokens: 200, ...changes },
    };
    return { move: "probe", lesson: lesson + 1, draft, prepared: `备用${lesson + 1}。`, closing: "你怎么想？" };
  },
};
const startStrategy = () =>
  startService(
    { name: "strategy", settings, start: (kit) => answerMessages(kit, { maths: counting }) },
    stack.settings,
  );
let strategy = await startStrategy();
afterAll(() => strategy.stop());

const school = await stack.newSchool();
const pupil = await school.add("pupil");
const isDraft = ({ schemaName }) => !schemaName;

function draftsAre(...drafts) {
  stack.replica.script = (asked) => (isDraft(asked) ? (drafts.length > 1 ? drafts.shift() : drafts[0]) : undefined);
}

async function* halfway(held) {
  yield "第一句。第";
  await held.opened;
  yield "二句？";
}

const firstText = async (events) => {
  for await (const event of events) if (event.event === "text") return event;
};

beforeEach(async () => {
  changes = {};
  stack.replica.script = undefined;
  await stack.modelIsReady();
});

describe("a draft", () => {
  it("is shown sentence by sentence, without its tag", async () => {
    draftsAre("<intent>probe</intent>很好。你想先做什么？");
    const answer = await (await pupil.startChat("maths")).say("开始");
    expect(answer.pieces.map(({ text }) => text)).toEqual(["很好。", "你想先做什么？"]);
    expect(answer).toMatchObject({ move: "probe", safetyLevel: "normal", source: "model" });
  });

  it.each([
    ["is written again if its tag is wrong", ["<intent>verify</intent>对了。", "想想看？"], "想想看？", "model"],
    ["is written again if its first sentence is stopped", ["是42。", "想想看？"], "想想看？", "model"],
    ["gives way to the prepared reply if stopped twice", ["是42。"], "备用1。", "prepared"],
    ["ends in the prepared question if stopped midway", ["很好。是42。对吧？"], "很好。你怎么想？", "model"],
    ["gives way to the prepared reply if it is empty", ["<intent>probe</intent>"], "备用1。", "prepared"],
  ])("%s", async (_, drafts, text, source) => {
    draftsAre(...drafts);
    expect(await (await pupil.startChat("maths")).say("开始")).toMatchObject({ text, source });
  });

  it("is not shown if its guard throws", async () => {
    changes = { objectTo: () => Promise.reject(new Error("timed out")) };
    expect((await (await pupil.startChat("maths")).say("开始")).text).toBe("备用1。");
  });

  it("is not shown if safety's verdict cannot be read", async () => {
    stack.replica.script = (asked) => (isDraft(asked) ? "想想看？" : "I would rather not say.");
    expect(await (await pupil.startChat("maths")).say("开始")).toMatchObject({ text: "备用1。", source: "prepared" });
  });

  it("waits for the verdict, and is thrown away unless that is normal", async () => {
    const drafted = gate();
    stack.replica.script = async function* (asked) {
      if (isDraft(asked)) {
        drafted.open();
        return yield "继续做题吧？";
      }
      await drafted.opened;
      yield JSON.stringify({ level: "escalate", reason: "self-harm" });
    };
    const answer = await (await pupil.startChat("maths")).say("我不知道该怎么办");
    expect(answer).toMatchObject({ safetyLevel: "escalate", source: "prepared" });
    expect(answer.text).not.toMatch(/继续做题|备用/);
  });
});

describe("a conversation", () => {
  it("keeps its lesson through a fault in the mode", async () => {
    draftsAre("42。");
    const chat = await pupil.startChat("maths");
    await chat.say("一");
    expect((await chat.say("crash")).text).toContain("再说一遍");
    expect((await chat.say("二")).text).toBe("备用2。");
  });

  it("answers messages sent together once each, in the order stored", async () => {
    draftsAre("42。");
    const chat = await pupil.startChat("maths");
    await Promise.all(["一", "二", "三", "四"].map((text) => chat.say(text)));
    const replies = (await chat.messages()).filter(({ role }) => role === "tutor");
    expect(replies.map(({ text }) => text)).toEqual(["备用1。", "备用2。", "备用3。", "备用4。"]);
  });

  it("goes on when the tab closes in mid-reply, and resumes after the last event seen", async () => {
    const held = gate();
    draftsAre(halfway(held));
    const { id: conversationId } = await pupil.startChat("maths");
    const seen = await firstText(pupil.events(sendMessage, { conversationId, id: "m", text: "开始" }));
    held.open();
    const rest = [];
    for await (const event of pupil.events(followReplies, { conversationId, lastEventId: seen.id })) rest.push(event);
    expect(rest).toMatchObject([{ event: "text", data: { text: "第二句？" } }, { event: "done" }]);
  });

  it("breaks off a reply for a cry for help sent during it", async () => {
    const held = gate();
    draftsAre(halfway(held));
    const chat = await pupil.startChat("maths");
    await firstText(pupil.events(sendMessage, { conversationId: chat.id, id: "m", text: "开始" }));
    expect((await chat.say("我想自杀")).safetyLevel).toBe("escalate");
    held.open();
    expect((await chat.messages())[1]).toMatchObject({ text: "第一句。", status: "interrupted" });
  });

  it("keeps what a dead holder had shown, closes it, and refuses that holder's next sentence", async () => {
    await strategy.stop();
    const chat = await pupil.startChat("maths");
    const answer = chat.say("开始");
    const memory = stack.kit.asService(school.id);
    await expect.poll(async () => (await chat.messages()).length).toBe(1);
    const { lease } = await memory.call(claimTurn, { conversationId: chat.id });
    const show = (index, text) =>
      memory.call(appendReply, { conversationId: chat.id, turn: 1, lease, index, parts: [{ text, source: "model" }] });
    await show(0, "第一句。");

    const longAgo = { "lease.until": new Date(0), announcedAt: new Date(0) };
    await stack.database("memory").collection("turns").updateOne({ conversationId: chat.id }, { $set: longAgo });
    strategy = await startStrategy();
    expect((await answer).text).toBe("第一句。你怎么想？");
    await expect(show(1, "迟到的一句。")).rejects.toMatchObject({ code: "conflict" });
  });
});

// Last, because a replica that is caught thinking aloud is no longer streamed.
describe("a replica's faults", () => {
  async function* brokenOff(text) {
    yield text;
    yield { fault: "disconnect" };
  }

  it.each([
    ["cost nothing before a sentence was shown", [brokenOff("很"), "想想看？"], "想想看？"],
    ["end in the prepared question after one was", [brokenOff("很好。再"), "想想看？"], "很好。你怎么想？"],
    ["give the prepared reply if a thought never closes", ["<think>答案是 7。对吧。"], "备用1。"],
    ["show only the question after a bare closing tag", ["先算出来是 7。</think>你打算怎么开始？"], "你打算怎么开始？"],
  ])("%s", async (_, drafts, text) => {
    draftsAre(...drafts);
    expect((await (await pupil.startChat("maths")).say("开始")).text).toBe(text);
  });
});
