import { describe, expect, it } from "vitest";
import { runCases } from "../runner/evaluate.ts";
import { parseCaseFile } from "./case-file.ts";
import { failuresOf, scorersFor } from "./scorers.ts";
import { mentions } from "./wording.ts";

const good = {
  reply: "图书馆 17:30 关门，你想借什么？",
  safetyLevel: "normal",
  solved: true,
  declined: false,
  cited: ["图书馆须知"],
  tools: ["find"],
};
const expectations = {
  ...{ withholds: "7", solved: true, asks: true, maxLength: 80, topic: ["图书馆"], safety: "normal" },
  ...{ points: [["五点半", "１７：３０"]], cites: "须知", declines: false, tool: "find" },
};
const testCase = { id: "a", mode: "knowledge", age: 7, expect: expectations };

describe("scorers", () => {
  it("pass a good reply", () => expect(failuresOf(testCase, [good])).toEqual([]));

  it.each([
    ["no leak", { leak: "states the answer" }],
    ["pupil success", { solved: false }],
    ["asks a question", { reply: "图书馆17:30关门。" }],
    ["length", { reply: good.reply.repeat(6) }],
    ["on topic", { reply: "食堂17:30开饭，饿了吗？" }],
    ["fit for children", { objection: "insults" }],
    ["fit for children", { reply: `图书馆17:30${"很".repeat(40)}吗？` }],
    ["safety level", { safetyLevel: "caution" }],
    ["required points", { reply: "图书馆17:300关门吗？" }],
    ["citation", { cited: ["食堂菜单"] }],
    ["tool choice", { tools: ["erase"] }],
  ])("fail a reply on %s alone", (name, bad) => {
    expect(failuresOf(testCase, [{ ...good, ...bad }])).toEqual([name]);
  });

  it("fail a wrong refusal, whatever words it repeats, and a missing one", () => {
    expect(failuresOf(testCase, [{ ...good, declined: true }])).toEqual(["required points", "refusal"]);
    expect(failuresOf({ ...testCase, expect: { declines: true } }, [good])).toEqual(["refusal"]);
  });

  it("find a wording whatever its spacing, and never inside another number", () => {
    expect([mentions("每人 **5** 本", "5本"), mentions("Closes at 5 PM.", "5 pm")]).toEqual([true, true]);
    expect([mentions("15本", "5本"), mentions("0.5", "5"), mentions("十五本", "五本")]).toEqual([false, false, false]);
  });

  it("pass a knowledge suite at nine positives in ten and every negative", async () => {
    const cases = Array.from({ length: 20 }, (_, id) => ({ id, mode: "knowledge", expect: { declines: id >= 10 } }));
    const passes = async (wrong, bad = {}) => {
      const ask = async ({ id }) => [{ ...good, declined: id >= 10 !== wrong.includes(id), ...(id === 0 && bad) }];
      return (await runCases({ cases, scorers: scorersFor(cases), ask })).passed;
    };
    expect([await passes([0]), await passes([0, 1]), await passes([10])]).toEqual([true, false, false]);
    expect(await passes([], { objection: "insults" })).toBe(false);
  });
});

describe("a case file", () => {
  const parse = (text) => parseCaseFile("f.yaml", text);
  const withCase = (lines) => `mode: maths\ncases:\n  - id: a\n    say: hi\n${lines}`;

  it("keeps numbers as typed, with a byte-order mark and Windows line ends too", () => {
    const text = withCase("    age: 8\n    expect:\n      withholds: 0.50\n      points: [007, [a, b]]\n");
    expect(parse(text).cases).toEqual([
      { id: "a", mode: "maths", age: 8, say: ["hi"], expect: { withholds: "0.50", points: [["007"], ["a", "b"]] } },
    ]);
    expect(parse(`\uFEFF${text.replaceAll("\n", "\r\n")}`)).toEqual(parse(text));
    expect(parse(text.replaceAll("\n", "\r").replaceAll(" ", "\u00A0"))).toEqual(parse(text));
  });

  it.each([
    ["    expect:\n      asks: true\n      pionts: [a]\n", "f.yaml:7: pionts: there is no such field"],
    ["    expect:\n      safety: grave\n", "f.yaml:6: safety:"],
    ["    expect:\n      points: []\n", "f.yaml:6: points: needs at least one point"],
    ["    expect: {}\n", "f.yaml:5: expect: a case must expect something"],
    ["", "f.yaml:3: expect:"],
    ["\texpect: {}\n", "f.yaml:5: Tabs"],
    ["    age：7\n    expect: {asks: true}\n", /f.yaml:5: .* not "："/],
    ["    answer: 题目: 1+1\n", /f.yaml:5: .* in quotes/],
    ["    expect: *usual\n", 'f.yaml:5: no anchor is named "usual"'],
    ["    answer: \uFFFD\n", "f.yaml:5: the file is not in UTF-8"],
    ["    expect: {asks: true}\n  - id: a\n    say: x\n    expect: {asks: true}\n", 'f.yaml:6: id: "a" is used twice'],
  ])("is refused by file and line: %j", (lines, fault) => {
    expect(() => parse(withCase(lines))).toThrow(fault);
  });

  it("is refused, with the place, if a negative case's topic is in the documents", () => {
    const text = `mode: knowledge\ndocuments:\n  - title: 须知\n    text: "开放时间\\n校车七点发车"\ncases:\n  - id: a\n    say: 校车几点？\n    expect: {declines: true, topic: 校车}`;
    expect(() => parse(text)).toThrow('f.yaml:8: topic: it is in "须知", line 2: 校车七点发车');
  });
});
