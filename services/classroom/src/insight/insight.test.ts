import { describe, expect, it } from "vitest";
import { MASTERED } from "#contracts/insight";
import { needsHelp } from "../progress/activity.ts";
import { troubleWith } from "../progress/notebook.ts";
import { commonErrors, toReteach } from "./common-errors.ts";
import { estimate, evidenceIn, trace } from "./mastery.ts";

const day = (number) => new Date(2026, 0, number);

describe("mastery", () => {
  const after = (...rows) =>
    estimate(
      rows.map((row) => ({ exerciseId: "e", ...row })),
      new Map([["e", ["point"]]]),
    ).get("point")?.known;
  const solved = (hints, on = 1) => ({ firstSolvedAt: day(on), hints });

  it("follows Bayes' rule for an unaided success", () => {
    expect(trace(0.3, { success: 1, hints: 0 })).toBeCloseTo(0.27 / 0.41 + (0.14 / 0.41) * 0.15);
  });

  it("rises less with each hint", () => {
    const estimates = [0, 1, 3, 5].map((hints) => after(solved(hints)));
    expect(estimates).toEqual(estimates.toSorted().reverse());
    expect(after(...Array(3).fill(solved(0)))).toBeGreaterThan(MASTERED);
    expect(after(...Array(10).fill(solved(5)))).toBeLessThan(0.6);
  });

  it("weighs the latest work most, in whatever order it is read", () => {
    expect(after(solved(0, 2), { firstSlipAt: day(1) })).toBeGreaterThan(after({ firstSlipAt: day(2) }, solved(0, 1)));
  });

  it("learns nothing from a lesson without a verdict, and discounts a mark that the tutor helped with", () => {
    expect(after({ hints: 2 })).toBeUndefined();
    expect(evidenceIn({ ...solved(3), mark: { at: day(2), share: 1 } })).toMatchObject({ success: 1, hints: 3 });
  });
});

describe("the notebook", () => {
  const slip = { at: day(1), error: "sign" };

  it("takes a slip only while the exercise is unsolved", () => {
    expect(troubleWith({ exerciseId: "e", slip })).toMatchObject({ reason: "unsolved" });
    expect(troubleWith({ exerciseId: "e", slip, solvedAt: day(2) })).toBeUndefined();
  });

  it("takes back a removed exercise when a mark for it is confirmed", () => {
    const row = { exerciseId: "e", parkedAt: day(1), removedAt: day(3) };
    expect(troubleWith(row)).toBeUndefined();
    expect(troubleWith({ ...row, mark: { at: day(2), confirmedAt: day(4), share: 0 } })?.reason).toBe("marked-wrong");
  });
});

it("asks for the teacher again when a pupil is still stuck after being helped", () => {
  expect(needsHelp({ stuck: { at: day(1) }, helpedAt: day(2) })).toBe(false);
  expect(needsHelp({ stuck: { at: day(3) }, helpedAt: day(2) })).toBe(true);
});

describe("common errors", () => {
  const bare = (userId, readAs) => ({ userId, error: "wrong-answer", readAs });

  it("put equal wrong answers together even when nothing explains them", () => {
    expect(commonErrors([bare("a", "12"), bare("b", "7"), bare("c", "7")], "en")).toMatchObject([
      { name: "The same wrong answer", pupils: 2, examples: [{ lines: ["7"] }] },
      { name: "Wrong answer", pupils: 1 },
    ]);
  });

  it("show no words of the pupil's, and still point at the wrong line", () => {
    const slip = { userId: "a", error: "sign", lines: ["\\text{李明}", "", "3x=25", "x=8"], firstWrongStep: 2 };
    expect(commonErrors([slip], "zh")[0].examples).toEqual([{ lines: ["3x=25", "x=8"], firstWrongStep: 0 }]);
  });

  it("are retaught when many share them, and not for one pupil", () => {
    const exercise = (number, wrong, shared) => ({
      number,
      marked: 40,
      right: 40 - wrong,
      errors: [{ pupils: shared }],
    });
    expect(toReteach([exercise(1, 1, 1), exercise(2, 6, 5), exercise(3, 20, 2), exercise(4, 3, 2)])).toEqual([3, 2]);
  });
});
