import { expect, it } from "vitest";
import { within } from "./weeks.ts";

it("starts a week on Monday by the school's calendar, not the server's", () => {
  const [sundayInLondon, wednesday] = [new Date("2026-03-01T17:00Z"), new Date("2026-03-04T08:00Z")];
  expect(within("this_week", sundayInLondon, wednesday, "Asia/Shanghai")).toBe(true);
  expect(within("this_week", sundayInLondon, wednesday, "Europe/London")).toBe(false);
  expect(within("last_week", sundayInLondon, wednesday, "Europe/London")).toBe(true);
});
