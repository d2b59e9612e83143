import { expect, it } from "vitest";
import { agreementOf } from "./agreement.ts";

const times = (count, pair) => Array.from({ length: count }, () => pair);

it("discounts the agreement that chance would give", () => {
  // They agree on 0.7 of the turns, and chance gives 0.5 × 0.6 + 0.5 × 0.4 = 0.5.
  const pairs = [
    ...times(20, ["reason", "reason"]),
    ...times(5, ["reason", "none"]),
    ...times(10, ["none", "reason"]),
    ...times(15, ["none", "none"]),
  ];
  expect(agreementOf(pairs)).toEqual({ turns: 50, agreed: 35, kappa: 0.4 });
});

it("is below zero for coders who always differ, and undefined when only one code was ever used", () => {
  expect(
    agreementOf([
      ["reason", "none"],
      ["none", "reason"],
    ]).kappa,
  ).toBe(-1);
  expect(agreementOf(times(3, ["none", "none"])).kappa).toBeNull();
});
