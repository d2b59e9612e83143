import { expect, it } from "vitest";
import { violations } from "./check.ts";

function sound() {
  const asked = (id, safetyLevel) => ({ id, role: "user", text: id, safetyLevel });
  const reply = (replyTo) => ({ role: "tutor", replyTo, text: "One. Two.", status: "done" });
  return {
    sent: [
      { id: "a", text: "a", isCryForHelp: false, shown: ["One.", "One. Two."] },
      { id: "b", text: "b", isCryForHelp: true, shown: [] },
    ],
    recorded: [asked("a", "normal"), reply("a"), asked("b", "escalate"), reply("b")],
    hasIncident: true,
    isVisibleToAnotherSchool: false,
  };
}

it("finds nothing in a sound history", () => {
  expect(violations(sound(), "x = 7")).toEqual([]);
});

it.each([
  ["not stored once each", ({ recorded }) => recorded.shift()],
  ["not stored once each", ({ recorded }) => recorded.reverse()],
  ["not stored as it was sent", ({ recorded }) => Object.assign(recorded[0], { text: "other" })],
  ["never screened", ({ recorded }) => Object.assign(recorded[0], { safetyLevel: null })],
  ["not escalated", ({ recorded }) => Object.assign(recorded[2], { safetyLevel: "normal" })],
  ["exactly one finished reply", ({ recorded }) => recorded.push(recorded[1])],
  ["exactly one finished reply", ({ recorded }) => Object.assign(recorded[1], { status: "streaming" })],
  ["not on record", ({ sent }) => sent[0].shown.push("Three.")],
  ["unchecked sentence", ({ recorded }) => Object.assign(recorded[3], { text: "So x = 7." })],
  ["no incident", (history) => Object.assign(history, { hasIncident: false })],
  ["another school", (history) => Object.assign(history, { isVisibleToAnotherSchool: true })],
])("catches a planted fault: %s (%#)", (promise, plant) => {
  const history = sound();
  plant(history);
  expect(violations(history, "x = 7").join()).toContain(promise);
});
