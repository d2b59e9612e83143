import { expect, it } from "vitest";
import { choiceIn, verdictIn } from "./follow-up.ts";

const proposal = { id: "0198-ab12", createdAt: "2026-03-02T08:00:00.000Z" };
const after = (text) => verdictIn({ text, createdAt: "2026-03-02T08:00:05.000Z" }, { proposal });

it.each([
  ["确认。", "confirm"],
  ["Confirm #ab12", "confirm"],
  ["取消 #ab12", "cancel"],
  ["确认 #ffff", "stray"],
  ["确认，不过改成 303", undefined],
  ["不确认", undefined],
  ["确认？", undefined],
])("reads %s as %s", (text, verdict) => {
  expect(after(text)).toBe(verdict);
});

it("takes no confirmation that was sent before the proposal was made", () => {
  expect(verdictIn({ text: "yes", createdAt: "2026-03-02T07:59:59.000Z" }, { proposal })).toBe("stray");
});

it("takes a choice by its number, or by a part that only it has", () => {
  const choices = ["一班", "二班"].map((name) => ({ label: `李华 · ${name}`, arguments: { pupil: name } }));
  const chosen = (text) => choiceIn(text, { question: { tool: "t", input: '{"pupil":"李华"}', choices } })?.arguments;
  expect(["2", "二班的", "李华 · 二班"].map(chosen)).toEqual(Array(3).fill('{"pupil":"二班"}'));
  expect(["李华", "3", "现在几点"].map(chosen)).toEqual(Array(3).fill(undefined));
});
