import { describe, expect, it } from "vitest";
import { checkAnswer, findMaths, linksOf, numberOf, plainText, solveProblem, TOPICS, topicOf } from "#maths";
import { readCatalogue } from "#prompts";
import { useAlgebra } from "#testing/algebra";
import { keyGuardFor } from "../guard/guard.ts";
import { notesOn } from "./topics.ts";

const algebra = await useAlgebra();
const keysOf = (value) =>
  typeof value === "object" && !Array.isArray(value)
    ? Object.entries(value)
        .map(([key, inner]) => [key, keysOf(inner)])
        .sort()
    : "";

it("has every reply in both languages", () => {
  expect(keysOf(readCatalogue("maths/replies", "en"))).toEqual(keysOf(readCatalogue("maths/replies", "zh")));
});

describe.each(["zh", "en"])("the %s notes", (language) => {
  const notes = TOPICS.map((topic) => ({ topic, ...notesOn(topic, language) }));
  const worked = notes.flatMap(({ topic, example, easier }) => (topic === "proof" ? [easier] : [example, easier]));

  it("hold only examples whose answers SymPy or their own arithmetic bears out", async () => {
    const unverified = [];
    for (const { problem, working, answer } of worked) {
      const sums = findMaths(working)
        .flatMap(({ tree }) => linksOf(tree))
        .filter(({ left, right }) => numberOf(left) !== undefined && numberOf(right) !== undefined);
      for (const { left, right } of sums) expect(numberOf(left), working).toBeCloseTo(numberOf(right));
      const [{ key }] = (await solveProblem(problem, algebra)).parts;
      const agrees = async (expected) =>
        (await checkAnswer({ expected, given: answer }, algebra)).verdict === "correct";
      const isBorneOut = key ? await agrees(key) : await agrees(findMaths(working).at(-1).text.split("=").at(-1));
      if (!isBorneOut) unverified.push(problem);
    }
    expect(unverified).toEqual([]);
  });

  it("can be said whatever small number the answer is", () => {
    const stopped = [0, 1, 2, 3, 4].flatMap((answer) => {
      const guard = keyGuardFor({ problem: "", options: [], answers: [String(answer)], history: [] });
      return notes.flatMap(({ place, concept, apply, step }) => [place, concept + apply, step]).filter(guard);
    });
    expect(stopped).toEqual([]);
  });
});

it.each([
  ["求函数 $f(x)=x^{2}-4x+3$ 的最小值", "vertex"],
  ["解方程 2x+3=7", "linear"],
  ["Solve x² − 5x + 6 = 0", "quadratic"],
  ["解方程 $\\frac{6}{x-1}=2$", "radical"],
  ["计算 $\\frac{1}{2}+\\frac{1}{3}$", "fractions"],
  ["计算 25×4+18", "arithmetic"],
  ["在△ABC中，∠A=50°，∠B=60°，求∠C", "angles"],
  ["红花有19朵，黄花比红花少8朵，黄花有多少朵？", "compare"],
  ["A car covers 180 km in 3 hours. What is its speed?", "speed"],
])("hears in %s the topic %s", (statement, topic) => {
  expect(topicOf(plainText(statement))).toBe(topic);
});
