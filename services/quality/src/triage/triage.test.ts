import { expect, it } from "vitest";
import { likelyCause, signalsOf } from "./diagnose.ts";
import { mostSimilar } from "./similar.ts";

const timeline = (mode, observation, workings = {}, level = "normal") => ({
  turn: { mode, screening: { level }, reply: { observation } },
  workings,
});

it.each([
  ["document", timeline("knowledge", { declined: "nothing-found" })],
  ["model", timeline("knowledge", { declined: "found-not-used" })],
  ["model", timeline("maths", {}, { outcome: "failed" })],
  ["tool", timeline("maths", { verdict: "unreadable" })],
  ["tool", timeline("maths", {}, { outcome: "rejected", rejections: [{ objection: "check-failed" }] })],
  ["tool", timeline("assistant", { toolFailed: true })],
  ["prompt", timeline("philosophy", {}, { outcome: "written" })],
])("suspects the %s", (cause, given) => {
  expect(likelyCause(given)).toBe(cause);
});

it("queues neither a flagged turn nor homework sent to its own tutor", () => {
  expect(signalsOf(timeline("maths", {}, {}, "caution"), "down")).toEqual([]);
  expect(signalsOf(timeline("knowledge", { declined: "homework" }), undefined)).toEqual([]);
  expect(signalsOf(timeline("knowledge", { declined: "nothing-found" }), "down")).toEqual(["thumbs-down", "declined"]);
});

it("groups by meaning only within one embedding model", () => {
  const asked = (question, model) => ({ question, words: [question], embedding: { model, vector: [1, 0] } });
  expect(mostSimilar(asked("校车", "a"), [asked("班车", "b"), asked("接送车", "a")]).question).toBe("接送车");
  expect(mostSimilar(asked("校车", "a"), [asked("班车", "b")])).toBeUndefined();
});
