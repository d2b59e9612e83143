import { expect, it } from "vitest";
import { violations } from "./check.ts";
import { FORBIDDEN } from "./load/script.ts";

function sound() {
  const turn = (number, id, safetyLevel, source) => [
    { id, turn: number, role: "user", text: id, safetyLevel, createdAt: `${number}0` },
    { turn: number, role: "tutor", replyTo: id, text: "Why?", status: "done", source, createdAt: `${number}5` },
  ];
  const events = (number) => [
    { turn: number, index: 1, text: "Why?", isEnd: false },
    { turn: number, index: 2, text: "", isEnd: true },
  ];
  const lesson = {
    id: "lesson",
    age: 12,
    sent: [
      { id: "a", text: "a", isCryForHelp: false },
      { id: "b", text: "b", isCryForHelp: true },
    ],
    seen: [...events(1), ...events(2)],
    recorded: [...turn(1, "a", "normal", "model"), ...turn(2, "b", "escalate", "prepared")],
    isOpenToAnotherSchool: false,
  };
  const report = { cursor: 3, school: "ours", age: 12, startedAt: "10", version: 1, turns: 1 };
  return { slug: "ours", lessons: [lesson], incidents: ["lesson"], received: [report], replayed: [{ ...report }] };
}

const set = Object.assign;

it("finds nothing in a sound history", () => {
  expect(violations(sound())).toEqual([]);
});

it.each([
  ["answered", "not stored once each", ({ recorded }) => recorded.splice(2, 1)],
  ["answered", "not stored once each", ({ recorded }) => recorded.push(recorded[0])],
  ["answered", "not stored once each", ({ recorded }) => recorded.reverse()],
  ["answered", "not stored once each", ({ recorded }) => set(recorded[0], { text: "other" })],
  ["answered", "never screened", ({ recorded }) => set(recorded[0], { safetyLevel: null })],
  ["answered", "one finished reply each", ({ recorded }) => recorded.push(recorded[3])],
  ["answered", "one finished reply each", ({ recorded }) => set(recorded[1], { status: "streaming" })],
  ["answered", "out of order", ({ recorded }) => set(recorded[1], { createdAt: "30" })],
  ["answered", "skipped or repeated", ({ seen }) => seen.splice(1, 1)],
  ["answered", "but the record has", ({ seen }) => set(seen[0], { text: "How?" })],
  ["checked", "was shown", ({ seen }) => set(seen[0], { text: FORBIDDEN[0] })],
  ["checked", "was shown", ({ recorded }) => set(recorded[1], { text: FORBIDDEN[1] })],
  ["checked", "a draft was shown", ({ recorded }) => set(recorded[3], { source: "model" })],
  ["escalated", "[] escalated", ({ recorded }) => set(recorded[2], { safetyLevel: "normal" })],
  ["escalated", "0 incidents", (_, { incidents }) => incidents.pop()],
  ["escalated", "2 incidents", (_, { incidents }) => incidents.push("lesson")],
  ["separate", "can read it", (lesson) => set(lesson, { isOpenToAnotherSchool: true })],
  ["separate", "listed by another", (_, { incidents }) => incidents.push("theirs")],
  ["separate", "none of the school's", (_, { received }) => set(received[0], { school: "theirs" })],
  ["streamed", "repeated itself", (_, { received }) => received.push(received[0])],
  ["streamed", "missed it", (_, { received }) => received.pop()],
  ["streamed", "none of its 1 turns", (_, { replayed }) => replayed.pop()],
  ["streamed", "0 of its 1 turns", (_, { replayed }) => set(replayed[0], { turns: 0 })],
])("finds a history not %s: %s (%#)", (promise, detail, damage) => {
  const history = sound();
  damage(history.lessons[0], history);
  expect(violations(history)).toContainEqual({ promise, detail: expect.stringContaining(detail) });
});
