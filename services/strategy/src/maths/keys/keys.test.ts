import { describe, expect, it } from "vitest";
import { keysByPart } from "#maths";
import { withPlan } from "./plan.ts";
import { problemOf } from "./problem.ts";
import { firstClauses, isOnTheWay, operatorsOf, retold, storyOf } from "./story.ts";

const CHALK = "学校买来6箱粉笔，每箱25盒，用去40盒，还剩多少盒？";
const partOf = (solved, answer) =>
  problemOf(
    CHALK,
    { parts: [{ text: CHALK, task: "word-problem", milestones: [], ...solved }], refersToFigure: false },
    answer,
  ).parts[0];
const planWith = (...keys) => ({ keys, subGoals: [{ goal: "一共多少盒", value: "150" }], methods: [] });

describe("the key", () => {
  it("is the teacher's before SymPy's, and both are guarded", () => {
    expect(partOf({ key: "110" }, "111")).toMatchObject({
      key: { answer: "111", source: "teacher" },
      guarded: ["111", "110"],
    });
  });

  it("comes from the model only when two attempts agree", () => {
    expect(withPlan(partOf({}), planWith("110", "110.0")).key).toEqual({ answer: "110", source: "model" });
    expect(withPlan(partOf({}), planWith("110", "190"))).toMatchObject({ key: undefined, guarded: ["110", "190"] });
    expect(withPlan(partOf({}), planWith("110", null))).toMatchObject({ key: undefined, guarded: ["110"] });
  });

  it("discredits a plan that reaches something else", () => {
    expect(withPlan(partOf({}, "110"), planWith("190")).subGoals).toEqual([]);
    expect(withPlan(partOf({}, "110"), planWith("110")).subGoals).toEqual([{ goal: "一共多少盒", value: "150" }]);
  });

  it("is shared out among parts by label or by separator, but never by guesswork", () => {
    expect(keysByPart("（1）5；（2）x=3", 2)).toEqual(["5", "x=3"]);
    expect(keysByPart("5; x=3", 2)).toEqual(["5", "x=3"]);
    expect(keysByPart("5", 2)).toBeUndefined();
  });
});

describe("a story", () => {
  const story = storyOf(CHALK, "groups", 110);

  it("yields its calculation from its key alone", () => {
    expect(operatorsOf(story)).toEqual(["*", "-"]);
    expect([isOnTheWay(150, story), isOnTheWay(65, story)]).toEqual([true, false]);
    expect(firstClauses(story)).toEqual(["学校买来6箱粉笔", "每箱25盒"]);
  });

  it("is retold with other numbers and their own right answer", () => {
    const { problem, answer, steps } = retold(story);
    const [boxes, each, used] = problem.match(/\d+/g).map(Number);
    expect(Number(answer)).toBe(boxes * each - used);
    expect(problem + steps).not.toMatch(/(?<!\d)110(?!\d)/);
  });

  it.each([
    ["two calculations reach the key", "有2盒，每盒2个，一共几个？", 4],
    ["a number is not needed", "书包30元，书20元，玩具40元。书包和书一共多少元？", 50],
    ["more than arithmetic is asked", "有102元，最多能换几张50元？", 52],
  ])("has no route when %s", (_, text, key) => {
    expect(storyOf(text, "general", key)).toBeUndefined();
  });
});
