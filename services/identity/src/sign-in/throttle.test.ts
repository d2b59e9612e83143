import { expect, it } from "vitest";
import { secondsToWait } from "./throttle.ts";

const now = new Date("2026-09-01T08:00:00Z");
const failures = (count, address, secondsAgo = 0) =>
  Array.from({ length: count }, () => ({ account: "a", address, at: new Date(+now - secondsAgo * 1000) }));

it("allows ten tries from one address, then waits until the oldest is 15 minutes old", () => {
  expect(secondsToWait(failures(9, "school"), "school", false, now)).toBe(0);
  expect(secondsToWait(failures(10, "school", 600), "school", false, now)).toBe(300);
  expect(secondsToWait(failures(10, "school", 901), "school", false, now)).toBe(0);
});

it("stops guesses spread over many addresses", () => {
  expect(secondsToWait(failures(49, "elsewhere"), "home", false, now)).toBe(0);
  expect(secondsToWait(failures(50, "elsewhere"), "home", false, now)).toBe(900);
});

it("gives a suspect address fewer tries, but never none", () => {
  expect(secondsToWait(failures(2, "school"), "school", true, now)).toBe(0);
  expect(secondsToWait(failures(3, "school"), "school", true, now)).toBe(900);
});
