import { expect, it } from "vitest";
import { continueSitting, isRestDue } from "./sitting.ts";

const seenAt = (...minutes) => minutes.map((minute) => minute * 60_000).reduce(continueSitting, null);
const everyTenUpTo = (end) => Array.from({ length: end / 10 + 1 }, (_, step) => step * 10);

it("is due after two unbroken hours", () => {
  expect(isRestDue(seenAt(...everyTenUpTo(110)))).toBe(false);
  expect(isRestDue(seenAt(...everyTenUpTo(120)))).toBe(true);
});

it("counts afresh after a quarter of an hour away", () => {
  expect(isRestDue(seenAt(...everyTenUpTo(110), 125))).toBe(false);
});
