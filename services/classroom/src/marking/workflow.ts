import type { Language } from "#contracts";
import { testCode } from "#contracts/code";
import type { Mark } from "#contracts/marks";
import type { Client } from "#service-kit";
import type { Item } from "../exercises/present.ts";
import type { StoredAnswer } from "../store.ts";
import { say } from "../words.ts";
import { markProgram } from "./code.ts";
import { keyedParts, markMaths } from "./maths.ts";
import { markByRubric } from "./rubric.ts";

interface Author {
  userId: string;
  language: Language;
}

async function markByTools(client: Client, { exercise, fullMarks }: Item, text: string, author: Author) {
  const { language } = author;
  if (exercise.mode === "maths") {
    const parts = await keyedParts(client, exercise.statement, exercise.answer);
    return markMaths(client, { parts, text, fullMarks, language });
  }
  if (exercise.tests.length === 0) return undefined;
  const program = { language: exercise.language, source: text, tests: exercise.tests, pupilId: author.userId };
  return markProgram(await client.call(testCode, program), fullMarks, language);
}

/** Always in this order: a blank, the tools, the model's rubric, a teacher. It throws if a tool cannot be reached. */
export async function markAnswer(client: Client, item: Item, answer: StoredAnswer, author: Author): Promise<Mark> {
  const { text, isSensitive } = answer;
  const { language } = author;
  if (text.trim() === "") return { status: "proposed", by: "blank", score: 0, comment: say("comment.blank", language) };
  if (isSensitive) return { status: "needs-teacher", because: "care" };
  return (await markByTools(client, item, text, author)) ?? markByRubric(client, item, text, language);
}
