import { expect, it } from "vitest";
import { dueForSummary, firstVerbatimTurn } from "./window.ts";

const turns = Array.from({ length: 100 }, (_, index) => index + 1);

it("keeps at least ten turns verbatim, and a bounded number without a summary", () => {
  for (const turn of turns) {
    expect(turn - firstVerbatimTurn(turn, dueForSummary(turn))).toBeGreaterThanOrEqual(Math.min(10, turn - 1));
    expect(turn - firstVerbatimTurn(turn, 0)).toBeLessThan(22);
  }
});

it("moves the prompt's start only every sixth turn", () => {
  expect([1, 16, 17, 22, 23].map((turn) => firstVerbatimTurn(turn, dueForSummary(turn)))).toEqual([1, 1, 7, 7, 13]);
});
