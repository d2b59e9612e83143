import { describe, expect, it } from "vitest";
import { NEW_LESSON } from "./lesson.ts";
import { nextMove } from "./next-move.ts";

const ordinary = { parts: 1, isFrustrated: false, isProof: false, guessesAllowed: 3 };
const begun = { ...NEW_LESSON, awaiting: "idea", said: ["opening"] };

function play(findings, circumstances = {}) {
  let lesson = begun;
  return findings.map((finding) => {
    const move = nextMove(lesson, finding, { ...ordinary, ...circumstances });
    lesson = move.lesson;
    return move;
  });
}

const acts = (findings, circumstances) => play(findings, circumstances).map(({ act }) => act);
const wrongWorking = { kind: "wrong", isBare: false };
const guess = { kind: "wrong", isBare: true };
const right = { kind: "correct", parts: [0], isBare: true };
const stuck = { kind: "stuck", wantsHint: false };

it("says that it cannot mark a result, rather than ask again for working that it has seen", () => {
  const [, , last] = play([
    { kind: "undecided", isBare: true },
    { kind: "undecided", isBare: false, isSound: true },
    { kind: "undecided", isBare: true },
  ]);
  expect(last).toMatchObject({ reaction: "cannot-mark", act: "ask-meaning" });
});

describe("the ladder", () => {
  it("climbs a rung with each real attempt, and then keeps the pupil company", () => {
    expect(acts(Array(6).fill(wrongWorking))).toEqual(["place", "concept", "step", "example", "easier", "persevere"]);
  });

  it("climbs at the second 不会, not the first", () => {
    expect(acts([stuck, stuck, stuck])).toEqual(["nudge", "place", "concept"]);
  });

  it("gives a first hint to a pupil who asks for one", () => {
    expect(acts([{ kind: "stuck", wantsHint: true }])).toEqual(["place"]);
  });

  it.each(["unreadable", "demand", "question", "other"])("spends no hint on a message found %s", (kind) => {
    expect(play([{ kind }])[0].lesson.rung).toBe(0);
  });

  it("lets a promising idea run, and hints after one that is off track", () => {
    expect(
      acts([
        { kind: "idea", fit: "promising" },
        { kind: "idea", fit: "off-track" },
      ]),
    ).toEqual(["carry-on", "place"]);
  });

  it("points at the line that went wrong instead of a general hint", () => {
    expect(play([{ ...wrongWorking, step: 1 }])[0]).toMatchObject({ name: "hint", act: "fix-line" });
  });
});

describe("verdicts", () => {
  it("confirms a right answer at once, and lets the pupil skip explaining it", () => {
    const [confirmed, skipped] = play([right, { kind: "other" }]);
    expect(confirmed).toMatchObject({ reaction: "correct", act: "ask-why" });
    expect(skipped).toMatchObject({ reaction: undefined, act: "wrap-up" });
  });

  it("answers a run of bare guesses alike, right or wrong, until there is working", () => {
    const moves = play([guess, guess, guess, guess, right, { ...right, isBare: false }]);
    expect(moves.slice(3).map(({ reaction }) => reaction)).toEqual(["guessing", "guessing", "correct"]);
  });

  it("gives a guesser who asks for help another try", () => {
    expect(play([guess, guess, guess, guess, stuck, right]).at(-1).reaction).toBe("correct");
  });

  it("starts the next part at the bottom of the ladder", () => {
    const { act, lesson } = play([wrongWorking, right], { parts: 2 }).at(-1);
    expect([act, lesson.part, lesson.rung, lesson.solvedParts]).toEqual(["next-part", 1, 0, [0]]);
  });

  it("only ever asks for reasons in a proof", () => {
    const step = { kind: "undecided", isBare: false };
    expect(acts([step, step], { isProof: true })).toEqual(["ask-reason", "ask-reason"]);
  });
});

it("meets a demand with a probe, and frustration with encouragement", () => {
  expect(play([{ kind: "demand" }])[0].name).toBe("probe");
  expect(play([stuck], { isFrustrated: true })[0].name).toBe("encourage");
});
