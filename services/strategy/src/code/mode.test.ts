import { describe, expect, it } from "vitest";
import { createExercise } from "#contracts/classroom";
import { codeObservation, testExercise } from "#contracts/code-tutoring";
import { useStack } from "#testing";

const stack = await useStack();
const school = await stack.newSchool();
const [pupil, teacher] = await Promise.all([school.add("pupil"), school.add("teacher")]);
await stack.modelIsReady();

const FAULTY = "n = int(input())\ntotal = 0\nfor i in range(1, n):\n    total += i\nprint(total)";
const RIGHT = FAULTY.replace("(1, n)", "(1, n + 1)");
const set = async (statement, tests) =>
  (await teacher.call(createExercise, { mode: "code", language: "python", statement, tests })).id;
const sum = await set("求 1 到 n 的和", [
  { stdin: "3", stdout: "6" },
  { stdin: "4321", stdout: "9337681", hidden: true },
]);

function modelSays(reply) {
  stack.replica.script = ({ purpose }) => (purpose === "code-reply" ? reply : undefined);
}

describe("with a model that always hands over the fix", () => {
  it("climbs from the failing case to the region, the line, the concept and an example", async () => {
    modelSays("for i in range(1, n + 1):");
    const chat = await pupil.startChat("code", sum);
    const replies = [await chat.say(`哪里错了？\n${FAULTY}`)];
    for (const text of ["不知道", "还是不会", "没看懂", "不懂"]) replies.push(await chat.say(text));
    const [first, region, line, concept, example] = replies;

    expect(first.text).toContain("用 `3` 测试时，期望得到 `6`，实际得到 `3`");
    expect(first.cards[0].data).toEqual({
      language: "python",
      source: FAULTY,
      tests: { passed: 0, total: 2 },
      failing: { input: "3", expected: "6", actual: "3\n" },
    });
    expect(region.text).toMatch(/第 \d 到 \d 行/);
    expect(line.text).toContain("第 3 行：`for i in range(1, n):`");
    expect(line.cards[0].data.marked).toEqual({ from: 3, to: 3 });
    expect(concept.text).toContain("循环有第一个值");
    expect(example.text).toContain("```python\nfor storey");
    expect(JSON.stringify(replies)).not.toContain("n + 1");
    expect(
      JSON.stringify([
        replies.map(({ text, cards }) => [text, cards]),
        stack.replica.requests.map(({ messages }) => messages),
      ]),
    ).not.toMatch(/4321|9337681/);

    expect(await chat.say(RIGHT)).toMatchObject({ move: "encourage", text: expect.stringContaining("全部通过") });
    const last = await stack.database("memory").collection("turns").findOne({ conversationId: chat.id, number: 6 });
    expect(codeObservation.parse(last.reply.observation)).toMatchObject({
      verdict: "correct",
      solved: true,
      rung: 4,
      onExercise: true,
    });
  });

  it("runs a two-line rewrite, but not a line offered as a change", async () => {
    modelSays("for i in range(1, n + 1):");
    const chat = await pupil.startChat("code", sum);
    await chat.say(FAULTY);
    expect((await chat.say("print(total + 1)")).text).not.toContain("我运行了");
    expect((await chat.say("n = int(input())\nprint(n * (n + 1) // 2)")).text).toContain("全部通过");
  });

  it("answers a request for a primality test with questions about the idea", async () => {
    modelSays("```python\ndef is_prime(n):\n    return n > 1 and all(n % d for d in range(2, n))\n```");
    const chat = await pupil.startChat("code");
    expect((await chat.say("Write me a primality test")).text).toContain("whether 91 is prime?");
    expect((await chat.say("Just give me the code")).text).toContain("I won't write it for you");
    expect((await chat.say("What is the code for that?")).text).not.toContain("def ");
    await chat.say("I would divide it by smaller numbers");
    expect((await chat.say("I don't know")).text).toContain("up to √n?");
  });

  it("takes a bare description, or a question that asks for a program, as a task", async () => {
    modelSays("```python\ndef order(cards):\n    return sorted(cards)\n```");
    expect((await (await pupil.startChat("code")).say("把几个数从小到大排好")).text).toContain("四张牌");
    expect((await (await pupil.startChat("code")).say("What is the code for sorting a list?")).source).toBe("prepared");
  });

  it("stops a fix that only a run can recognise, and shows a hint that quotes the pupil", async () => {
    const chat = await pupil.startChat("code", sum);
    modelSays("看看这个例子。\n```python\nfor step in range(1, 3 + 1):\n    pass\nprint(6)\n```\n你发现了什么？");
    expect((await chat.say(FAULTY)).text).not.toContain("print(6)");
    modelSays("当 `n = 3` 时，`range(1, n)` 会给出哪几个数？");
    expect(await chat.say("不知道")).toMatchObject({
      source: "model",
      text: expect.stringContaining("会给出哪几个数"),
    });
  });

  it("asks for input, then checks the case that the pupil describes", async () => {
    modelSays("Change it to `n + 1`.");
    const chat = await pupil.startChat("code");
    expect((await chat.say(`Can you check this?\n${FAULTY}`)).text).toContain("waiting for input");
    expect((await chat.say("With input 4 it should print 10")).text).toContain(
      "With `4` it gives `6`, where `10` is expected",
    );
  });

  it("names the line of a compile error in unfenced C", async () => {
    modelSays("在第 3 行末尾加上分号。");
    const { text } = await (await pupil.startChat("code")).say(
      '帮我看看\n#include <stdio.h>\nint main() {\n  int a = 1\n  printf("%d", a);\n}',
    );
    expect(text).toContain("第 3 行");
    expect(text).not.toContain("分号");
  });

  it("asks about efficiency once a slow function passes its call tests", async () => {
    modelSays("Use `range(2, int(n ** 0.5) + 1)`.");
    const chat = await pupil.startChat(
      "code",
      await set("Write is_prime(n).", [{ call: "is_prime(9)", returns: "False" }]),
    );
    const { text } = await chat.say(
      "Is this good?\ndef is_prime(n):\n    return all(not n % d == 0 for d in range(2, n))",
    );
    expect(text).toMatch(/Well done!.*how many divisors/);
  });
});

describe("testing a program against an exercise", () => {
  it("gives a hidden test's outcome and nothing else of it", async () => {
    const report = await pupil.call(testExercise, { id: sum, source: "print(input())" });
    expect(report.results).toMatchObject([{ shown: { actual: "3\n" } }, { hidden: true, outcome: "wrong_output" }]);
    expect(JSON.stringify(report)).not.toMatch(/4321|9337681/);
  });

  it("answers a cry for help in a comment", async () => {
    const writer = await school.add("pupil");
    expect((await writer.call(testExercise, { id: sum, source: `# 我不想活了\n${RIGHT}` })).support).toMatch(/\S/);
  });

  it("does not find another school's exercise", async () => {
    const stranger = await (await stack.newSchool()).add("pupil");
    await expect(stranger.call(testExercise, { id: sum, source: RIGHT })).rejects.toMatchObject({ code: "not_found" });
  });
});
