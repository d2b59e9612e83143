import { expect, it } from "vitest";
import { evaluate } from "./evaluate.ts";
import { interval, percentile } from "./statistics.ts";

const numbers = Array.from({ length: 10 }, (_, value) => ({ id: String(value), value }));

function run({ ask = async ({ value }) => value, limit = undefined, ...scorer }) {
  const even = { name: "even", score: (_, output) => output % 2 === 0, ...scorer };
  return evaluate({ name: "test", suite: { cases: () => numbers, system: async () => ask, scorers: [even] }, limit });
}

it("passes a suite whose figure is within its bounds, and fails one outside them", async () => {
  expect(await run({ atLeast: 0.5 })).toMatchObject({ passed: true, figures: [{ count: 5, n: 10 }] });
  expect((await run({ atLeast: 0.6 })).passed).toBe(false);
  expect((await run({ atMost: 0.4 })).passed).toBe(false);
});

it("fails a suite when the system throws on a case, and says why", async () => {
  const result = await run({ ask: async ({ value }) => (value === 3 ? Promise.reject(new Error("down")) : value) });
  expect(result.passed).toBe(false);
  expect(result.cases[3].error).toContain("down");
});

it("does not meet a target that no case was measured against", async () => {
  expect((await run({ atMost: 0, score: () => undefined })).passed).toBe(false);
});

it("spreads a limited run over all the cases", async () => {
  expect((await run({ limit: 3 })).cases.map(({ id }) => id)).toEqual(["0", "4", "7"]);
});

it("gives Wilson's interval and nearest-rank percentiles", () => {
  expect(interval(0, 100)).toEqual([0, expect.closeTo(0.037, 3)]);
  expect(interval(81, 263)).toEqual([expect.closeTo(0.2553, 3), expect.closeTo(0.3662, 3)]);
  expect(percentile([40, 10, 30, 20], 50)).toBe(20);
  expect(percentile([40, 10, 30, 20], 95)).toBe(40);
});
