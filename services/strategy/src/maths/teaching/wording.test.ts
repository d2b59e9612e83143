import { describe, expect, it } from "vitest";
import { stepError } from "#contracts/maths";
import { keyGuardFor } from "../guard/guard.ts";
import { problemOf } from "../keys/problem.ts";
import { NEW_LESSON } from "./lesson.ts";
import { nextMove } from "./next-move.ts";
import { wordsFor } from "./wording.ts";

const NEAR_MISSES = [
  "missing-root",
  "extra-root",
  "wrong-unit",
  "wrong-sign",
  "approximate",
  "flipped-inequality",
  "endpoint",
  "operation",
];
const FINDINGS = [
  ...[
    "no-problem",
    "unseen-figure",
    "problem",
    "demand",
    "question",
    "other",
    "unreadable",
    "progress",
    "scatter",
    "stuck",
  ].map((kind) => ({ kind })),
  ...["promising", "partial", "off-track", undefined].map((fit) => ({ kind: "idea", fit })),
  ...[undefined, ...NEAR_MISSES].map((error) => ({ kind: "wrong", error })),
  ...stepError.options.map((error) => ({ kind: "wrong", step: 1, error })),
  ...[true, false].flatMap((flag) => [
    { kind: "unfinished", isRestated: flag },
    { kind: "short", isBare: flag },
    { kind: "undecided", isBare: flag },
    { kind: "undecided", isSound: flag },
  ]),
  { kind: "correct", parts: [0] },
];

describe.each([
  ["zh", "红花有20朵，黄花比红花少9朵，黄花有多少朵？"],
  ["en", "Ann has 20 cards. Ben has 9 fewer than Ann. How many has Ben?"],
])("prepared replies in %s", (language, statement) => {
  const [part] = problemOf(statement, { parts: [], refersToFigure: false }, "11").parts;
  const guard = keyGuardFor({ problem: statement, options: [], answers: ["11"], history: [] });

  function respond(findings) {
    let lesson = NEW_LESSON;
    return findings.map((finding) => {
      const move = nextMove(lesson, finding, { parts: 1, guessesAllowed: 3 });
      const words = wordsFor(move, { language, message: "", finding, part, parts: 1, guard });
      lesson = words.lesson;
      return words;
    });
  }

  it("hand something back to the pupil after every finding", () => {
    for (const finding of FINDINGS) expect(respond([finding])[0].prepared, JSON.stringify(finding)).toMatch(/[?？]/);
  });

  it("quote the clause that the problem turns on", () => {
    expect(respond([{ kind: "wrong" }])[0].prepared).toMatch(/黄花比红花少9朵|9 fewer than Ann/);
  });

  it("ask nothing twice in a long struggle, and pass over an example that holds the key", () => {
    const replies = respond(Array(14).fill({ kind: "stuck" }));
    expect(new Set(replies.map(({ prepared }) => prepared)).size).toBe(14);
    expect(replies.map(({ opening, prepared }) => opening + prepared).join()).not.toContain("11");
  });
});
