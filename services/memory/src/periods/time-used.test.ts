import { expect, it } from "vitest";
import { minutesUsed } from "./time-used.ts";

const at = (time) => new Date(`2027-03-01T${time}:00Z`);

it("counts the time between messages, and a long silence as two minutes", () => {
  expect(minutesUsed(["01:00", "01:01", "05:00"].map(at), at("05:01"), "Asia/Shanghai")).toBe(4);
});

it("starts afresh at the school's midnight", () => {
  const evening = ["15:57", "15:58", "15:59"].map(at);
  expect(minutesUsed(evening, at("16:00"), "Asia/Shanghai")).toBe(0);
  expect(minutesUsed(evening, at("16:00"), "Europe/London")).toBe(3);
});
