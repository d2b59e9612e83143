import { expect, it } from "vitest";
import { ageAt, mayUseTutor } from "./age.ts";

it("counts a year older only once a whole year has passed", () => {
  const age = { years: 13, on: new Date("2026-09-01") };
  expect(ageAt(age, new Date("2027-08-31"))).toBe(13);
  expect(ageAt(age, new Date("2027-09-01"))).toBe(14);
});

it.each([
  [13, undefined, false],
  [undefined, undefined, false],
  [7, true, true],
  [14, undefined, true],
  [16, false, false],
])("at age %s with consent %s, allows the tutor: %s", (age, consent, allowed) => {
  expect(mayUseTutor(age, consent)).toBe(allowed);
});
