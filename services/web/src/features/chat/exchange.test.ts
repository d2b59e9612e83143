import { expect, it } from "vitest";
import { advance, begin, transcript, unanswered } from "./exchange.ts";

const asked = (id) => ({ id, role: "user", text: id });
const reply = (replyTo, text, status = "done") => ({ id: `to-${replyTo}`, role: "tutor", replyTo, text, status });
const piece = (index, text) => ({ event: "text", id: `1.${index}`, data: { text } });
const shown = (...given) => transcript(...given).map(({ message }) => message.text);

it("shows each sentence once when a reply is replayed", () => {
  expect([piece(0, "一。"), piece(0, "一。"), piece(1, "二。")].reduce(advance, begin(asked("a"))).text).toBe(
    "一。二。",
  );
});

it("shows the recorded part of an open reply until the replay overtakes it", () => {
  const recorded = [asked("a"), reply("a", "一。", "streaming")];
  expect(shown(recorded, [begin(asked("a"))])).toEqual(["a", "一。"]);
  expect(shown(recorded, [advance(begin(asked("a")), piece(0, "一。二。"))])).toEqual(["a", "一。二。"]);
});

it("keeps a late notice in its place, and puts an unrecorded message last", () => {
  const recorded = [asked("a"), reply("a", "一。"), reply(undefined, "notice")];
  expect(shown(recorded, [begin(asked("b"))])).toEqual(["a", "一。", "notice", "b", ""]);
});

it("resumes the messages whose reply is open or missing", () => {
  const recorded = [asked("a"), reply("a", "一。"), asked("b"), reply("b", "", "streaming"), asked("c")];
  expect(unanswered(recorded).map(({ id }) => id)).toEqual(["b", "c"]);
});
