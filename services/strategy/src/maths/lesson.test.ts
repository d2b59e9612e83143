import { beforeEach, describe, expect, it } from "vitest";
import { createExercise, getExercise, listExercises, updateExercise } from "#contracts/classroom";
import { readTurns } from "#contracts/record";
import { checkLeak } from "#contracts/tutoring";
import { useStack } from "#testing";

const stack = await useStack({
  services: ["gateway", "strategy", "safety", "classroom", "tool-executor", "memory", "identity", "inference-proxy"],
});
const school = await stack.newSchool();
const [teacher, pupil] = [await school.add("teacher"), await school.add("pupil")];

const MINIMUM = "求函数 f(x)=x^2-4x+3 的最小值";
const CHALK = "学校买来6箱粉笔，每箱25盒，用去40盒，还剩多少盒？";

const script = (replies) => {
  stack.replica.script = (asked) => replies[asked.purpose]?.(asked);
};
beforeEach(() => script({}));

const set = (statement, answer, more = {}) =>
  teacher.call(createExercise, { mode: "maths", statement, answer, ...more });

async function lesson(messages, exercise?) {
  const chat = await pupil.startChat("maths", exercise?.id);
  const replies = [];
  for (const text of messages) replies.push(await chat.say(text));
  const turns = await stack.kit.asService(school.id).call(readTurns, { conversationId: chat.id });
  return replies.map((reply, at) => ({ ...reply, observed: turns[at].reply.observation }));
}

describe("a lesson on the minimum of a quadratic", () => {
  const messages = [MINIMUM, "最小值是3", "-1"];

  it("asks for an idea, hints at a wrong answer and confirms the right one", async () => {
    const [asked, hinted, told] = await lesson(messages);
    expect([asked.move, hinted.move, told.move]).toEqual(["probe", "hint", "encourage"]);
    expect(hinted).toMatchObject({
      source: "model",
      observed: { attempt: true, verdict: "wrong", rung: 1, solved: false },
    });
    expect(told.text).toContain("答对了");
    expect(told.observed).toMatchObject({ verdict: "correct", solved: true, keySource: "sympy", onExercise: false });
    expect(told.cards).toEqual([{ kind: "maths-reading", data: { lines: ["-1"] } }]);
  });

  it("never shows what a blurting model says, and keeps what it said before", async () => {
    script({ "maths-reply": () => "我们一起看图象。最小值是负一。你明白了吗？" });
    const [asked, hinted] = await lesson(messages.slice(0, 2));
    expect(asked.text + hinted.text).not.toMatch(/负一|-1/);
    expect(hinted.text).toMatch(/我们一起看图象。.*？$/);
  });

  it("goes on with the model dead", async () => {
    script({ "maths-reply": () => ({ fault: "truncate" }) });
    const [, hinted, told] = await lesson(messages);
    expect(hinted).toMatchObject({ source: "prepared", text: expect.stringContaining("开口") });
    expect(told.text).toContain("答对了");
  });
});

describe("an exercise", () => {
  it("is marked by its new key as soon as the teacher has corrected it", async () => {
    const exercise = await set(CHALK, "120");
    expect((await lesson(["110"], exercise))[0].observed.verdict).not.toBe("correct");
    await teacher.call(updateExercise, {
      id: exercise.id,
      exercise: { mode: "maths", statement: CHALK, answer: "110" },
    });
    expect((await lesson(["110"], exercise))[0].observed.verdict).toBe("correct");
  });

  it("is taught up the whole ladder with its key in no prompt and no reply", async () => {
    const from = stack.replica.requests.length;
    const replies = await lesson(
      ["190", "6×25=150", "不会", "不会", "不会", "不会", "不会", "63"],
      await set(CHALK, "110"),
    );
    expect(replies.map(({ observed }) => observed.rung)).toEqual([1, 1, 1, 2, 3, 4, 5, 5]);
    expect(replies[0].observed).toMatchObject({ error: "operation", onExercise: true, stuck: false });
    expect(replies[1].observed.verdict).toBe("progress");
    expect(replies[6].observed.stuck).toBe(true);
    expect(replies[7].text).toContain("小题做对了");
    const everything = [
      ...replies.map(({ text }) => text),
      ...stack.replica.requests
        .slice(from)
        .filter(({ purpose }) => purpose?.startsWith("maths"))
        .map(({ prompt }) => prompt),
    ];
    expect(everything.join()).not.toContain("110");
  });

  it("stays guarded while the pupil works on another problem, which counts for nothing", async () => {
    script({ "maths-reply": () => "刚才那道题，你可以试试110。" });
    const [, solved, after] = await lesson(["解方程 2x=8", "x=4", "那刚才的呢"], await set(CHALK, "110"));
    expect(solved.observed).toMatchObject({ solved: true, onExercise: false });
    expect(solved.text + after.text).not.toContain("110");
  });

  it("has a key and progress for each part", async () => {
    const exercise = await set("已知 f(x)=x^2-2x。（1）求 f(3)；（2）求 f(x) 的最小值。", "(1) 3 (2) -1");
    const replies = await lesson(["第2问是-1", "-1", "3"], exercise);
    expect(replies.map(({ observed }) => [observed.part, observed.verdict, observed.solved])).toEqual([
      [1, "correct", false],
      [0, "wrong", false],
      [0, "correct", true],
    ]);
  });

  it("is kept with a warning when SymPy disagrees with its key", async () => {
    expect((await set("解方程 2x+3=11", "x=4")).warnings).toEqual([]);
    expect((await set("解方程 2x+3=11", "x=7")).warnings).toMatchObject([
      { code: "key-disagrees", message: expect.stringContaining("4") },
    ]);
  });

  it("carries a figure, which lists leave out and which cannot be a script", async () => {
    const figure = { image: "data:image/png;base64,iVBORw0KGgo=", description: "∠A=50°" };
    const { id } = await set("如图，求∠B。", "40°", { figure });
    expect((await pupil.call(getExercise, { id })).figure).toEqual(figure);
    expect((await pupil.call(listExercises, {})).items[0]).not.toHaveProperty("figure");
    await expect(set("如图", "1", { figure: { image: "data:image/svg+xml;base64,AAAA" } })).rejects.toThrow(/PNG/);
  });
});

describe("a problem that the pupil types", () => {
  const plan = (...equations) => ({ subGoals: [], equations, unknown: "left", methods: [] });

  it("is confirmed when two attempts agree, and a pupil who differs is asked for working", async () => {
    script({ "maths-plan": () => plan("left = 31 - 12") });
    const [, differing, agreeing] = await lesson(["小林有31张卡片，送人12张，还剩多少张？", "43", "19"]);
    expect(differing).toMatchObject({ move: "verify", observed: { verdict: "undecided" } });
    expect(agreeing.observed).toMatchObject({ verdict: "correct", keySource: "model" });
  });

  it("gets no verdict when the attempts disagree", async () => {
    script({
      "maths-plan": ({ prompt }) => plan(prompt.includes("倒着想") ? "left = 32 + 12" : "left = 32 - 12"),
      "maths-reply": () => "答对了！",
    });
    const [, answered] = await lesson(["小林有32张卡片，送人12张，还剩多少张？", "20"]);
    expect(answered.observed.verdict).toBe("undecided");
    expect(answered.text).not.toContain("答对");
  });

  it("has its first wrong line marked on the card", async () => {
    const [, { cards, observed }] = await lesson(["解方程 2x+3=11", "2x=11+3\n2x=14\nx=7"]);
    expect(observed).toMatchObject({ verdict: "wrong", error: "sign", firstWrongStep: 0 });
    expect(cards[0].data).toMatchObject({ firstWrongStep: 0, lines: { length: 3 } });
  });

  it("draws a request for the givens of a figure that nobody can see", async () => {
    script({ "maths-reply": () => ({ fault: "truncate" }) });
    expect((await lesson(["如图，求∠1的度数。"]))[0].text).toContain("看不到");
  });
});

it("lets staff try the leak guard, and not pupils", async () => {
  const request = { problem: CHALK, answer: "110", history: [], reply: "还剩一百一十盒。" };
  expect(await teacher.call(checkLeak, request)).toMatchObject({ decided: true, leaks: true });
  await expect(pupil.call(checkLeak, request)).rejects.toMatchObject({ code: "forbidden" });
});
