import { describe, expect, it } from "vitest";
import { distinctSteps, toClaim, toConcept, toStep } from "./evidence.ts";
import { labelsTheChild } from "./labels.ts";

const lines = [
  { said: "Fair is everyone getting the same.", replied: "Should a baby get as much food?", move: "counter-example" },
  { said: "I agree", via: "tapped", move: "clarify" },
  { said: "No, different people need different things", move: "perspective" },
  { said: "yes, different people need different things!" },
].map((line, index) => ({ turn: index + 1, via: "typed", replied: "", ...line }));

const same = { turn: 1, quotation: "fair is everyone getting the same" };
const needs = { turn: 3, quotation: "different people need different things" };
const step = (proposed) =>
  toStep({ ...needs, kind: "view-widened", earlier: same, note: "", ...proposed }, lines, lines);

describe("a step", () => {
  it("keeps both quotations as the child wrote them, with the tutor's move before it", () => {
    expect(step({})).toMatchObject({
      earlier: { turn: 1, quotation: "Fair is everyone getting the same" },
      evidence: needs,
      after: "clarify",
    });
  });

  it("is cited at the turn that holds its words, when the model miscounts", () => {
    expect(step({ ...same, turn: 9, kind: "position" }).evidence.turn).toBe(1);
  });

  it.each([
    ["invented words", { quotation: "people deserve what they earn" }],
    ["the tutor's words", { kind: "example", turn: 1, quotation: "a baby get as much food" }],
    ["a tapped reply", { kind: "position", turn: 2, quotation: "I agree" }],
    ["no words", { quotation: "…" }],
    ["a change with no earlier view", { earlier: null }],
    ["an invented earlier view", { earlier: { turn: 1, quotation: "sharing is silly" } }],
    ["an earlier view that came later", { ...same, earlier: needs }],
    ["a change to the same words", { turn: 4, earlier: needs }],
  ])("is dropped for %s", (_, proposed) => expect(step(proposed)).toBeUndefined());

  it("loses a note that judges the child, and keeps its evidence", () => {
    expect(step({ note: "A clever shift" })).toMatchObject({ evidence: needs, note: undefined });
  });

  it("counts one change of view once, however often the model or the child repeats it", () => {
    const steps = [step({ turn: 4 }), step({}), step({}), step({ kind: "view-revised" })];
    expect(distinctSteps(steps).map(({ kind, evidence }) => [kind, evidence.turn])).toEqual([["view-widened", 3]]);
  });
});

it("drops a claim that slips invented words into its own text", () => {
  const claim = (text) => toClaim({ ...same, text }, lines)?.text;
  for (const text of ['Said "might is right"', "说“谁强谁有理”", "Said 'might is right'"])
    expect(claim(text)).toBeUndefined();
  for (const text of ['Watch the word "same"', "The child's view of others' needs"]) expect(claim(text)).toBe(text);
});

it("takes as a concept only a term that the child used, and counts it itself", () => {
  const concept = (term) => toConcept({ ...needs, term, meaning: "what someone lacks" }, lines, lines);
  expect(concept("Need")).toMatchObject({ term: "need", count: 2 });
  expect(concept("equity")).toBeUndefined();
});

it.each([
  "孩子很聪明",
  "反应比较慢",
  "理解能力较弱",
  "思维水平超出同龄人",
  "She is a slow learner",
  "Advanced for their age",
  "Good at reasoning",
])("sees a label in: %s", (text) => expect(labelsTheChild(text, "什么是聪明")).toBe(true));

it("lets a report name a subject that the child raised", () => {
  expect(labelsTheChild("什么才算聪明？", "考一百分就是聪明")).toBe(false);
  expect(labelsTheChild("孩子把需要也算了进来", "")).toBe(false);
});
