import { expect, it } from "vitest";
import { rank } from "./rank.ts";

const FEW_WORDS = { found: 0, missingNames: 0, missingWords: 4, inOneSentence: 0, hasSubject: 0, isAboutSubject: 0 };

it.each([
  ["answers from a passage that is close, and clearly the closest", 0.45, 0.3, {}, true],
  ["declines one that is less close", 0.35, 0.2, {}, false],
  ["declines one that lacks a name", 0.6, 0.2, { missingNames: 1 }, false],
  ["declines one that has the wording and not the answer", 0.6, 0.2, { inOneSentence: 0.5 }, false],
  ["declines where two are equally close", 0.6, 0.55, {}, false],
])("%s", (_, closeness, next, evidence, answers) => {
  const candidates = [
    { keywordScore: 0, closeness: next, evidence: FEW_WORDS },
    { keywordScore: 0, closeness, evidence: { ...FEW_WORDS, ...evidence } },
  ];
  expect(rank(candidates, 20)[0]).toMatchObject({ closeness, answers });
});
