import { expect, it } from "vitest";
import { cause, codeLanguage } from "#contracts/code";
import { NEW_LESSON } from "./lesson.ts";
import { nextMove } from "./next-move.ts";
import { wordsFor } from "./wording.ts";

const program = { language: "python", source: "n = 3\nfor i in range(n):\n    print('{{ i }}')" };
const suspects = [2, 3].map((line) => ({ line, reason: "coverage", region: { from: 2, to: 3 } }));
const heard = (intent, finding) => ({
  kind: intent,
  intent,
  prose: "",
  isFrustrated: false,
  run: finding && { program, finding },
});
const wrong = (passed) => ({ kind: "wrong", suspects, tests: { passed, total: 4 } });

function converse(messages, language = "en", code = "python") {
  let lesson = NEW_LESSON;
  return messages.map((message) => {
    const move = nextMove(lesson, message, true);
    const words = wordsFor(move, { language, codeLanguage: code, statement: "", prose: "" });
    lesson = { ...move.lesson, said: words.said };
    return { ...move, ...words };
  });
}

it("gives no rung for a demand or a question, one for a failed try, and starts again after progress", () => {
  const turns = converse([
    heard("idea", wrong(1)),
    heard("demand"),
    heard("question"),
    heard("idea", wrong(1)),
    heard("stuck"),
    heard("idea", wrong(3)),
  ]);
  expect(turns.map(({ act }) => act)).toEqual(["expect", "small-step", "explain", "region", "line", "expect"]);
  expect(turns.at(-1).reactions).toEqual(["better", "wrong"]);
});

it.each(["zh", "en"])("has eight different replies in %s, each ending in a question, for every cause", (language) => {
  for (const [at, one] of cause.options.entries()) {
    const messages = [heard("idea", { kind: "stopped", cause: one, suspects }), ...Array(7).fill(heard("stuck"))];
    const replies = converse(messages, language, codeLanguage.options[at % 4]).map(({ prepared }) => prepared);
    expect(new Set(replies).size).toBe(8);
    for (const reply of replies) expect(reply).toMatch(/[?？]$/);
  }
});
