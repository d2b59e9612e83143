import { expect, it } from "vitest";
import { selectForCalibration } from "./select.ts";

const some = (mode, count) => Array.from({ length: count }, (_, index) => ({ mode, statement: `${mode} ${index}` }));

it("gives the rarer kind of exercise its full place, and fills up with the other", () => {
  const chosen = selectForCalibration([...some("maths", 100), ...some("code", 3)], 10);
  expect(chosen).toHaveLength(10);
  expect(chosen.filter((statement) => statement.startsWith("code"))).toHaveLength(3);
});

it("takes an exercise that was set twice only once", () => {
  const twice = ["解方程 2x + 3 = 11", "解方程2x+3=11"].map((statement) => ({ mode: "maths", statement }));
  expect(selectForCalibration(twice, 10)).toEqual(["解方程 2x + 3 = 11"]);
});

it("chooses the same, whatever order they were set in", () => {
  const exercises = some("maths", 50);
  expect(selectForCalibration(exercises.toReversed(), 5)).toEqual(selectForCalibration(exercises, 5));
});
