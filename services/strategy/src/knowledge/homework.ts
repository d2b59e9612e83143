import { sumBy } from "es-toolkit";
import { LRUCache } from "lru-cache";
import { hasCode } from "#contracts";
import { type Exercise, listExercises } from "#contracts/classroom";
import { callerFor } from "#contracts/identity";
import { type Keyword, keywordsOf, presenceIn } from "#retrieval";
import type { Context, Kit } from "#service-kit";
import { intentOf } from "../code/reading/intent.ts";
import { readMessage } from "../code/reading/paste.ts";
import { anyOf, CONCEPT_QUESTION } from "../teaching/cues.ts";

type Subject = Exercise["mode"];

const LATEST_EXERCISES = 500;
const RESTATED = 0.8;
const MIN_KEYWORDS = 3;

const SETS_A_SUM = anyOf(
  /解方程|解不等式|计算|化简|求|等于(?:多少|几)|是多少|得几|= ?[?？]/,
  /\b(?:solve|calculate|simplify|evaluate|work out|find|what is)\b/,
);
const OPERATES =
  /[\d)][a-z]? ?[+×÷*^=＝] ?[-(]?[\da-z]|(?<![a-z])[a-z] ?[-+^=] ?-?\d|\d ?[-/] ?\d+ ?(?:=|等于|得)|\d ?(?:加|减|乘|除)[以上去]? ?\d/i;
const ASKS_FOR_A_QUANTITY = /多少|几|求|\bhow (?:many|much|far|long|old)\b/i;
const WANTS_A_KEY =
  /(?:作业|练习|习题|试卷|第.{1,4}题).{0,10}(?:答案|选什么|怎么[做写])|\banswers? (?:to|for) .{0,20}(?:homework|question|exercise|problem)/i;

const keywords = new LRUCache<string, Keyword[]>({ max: 5000, memoMethod: (statement) => keywordsOf(statement) });

/** The exercises that have been set for this pupil. */
export async function exercisesOf(kit: Kit, context: Context, userId: string): Promise<Exercise[]> {
  try {
    const caller = await context.call(callerFor, { userId });
    return (await kit.onBehalfOf({ caller }).asCaller.call(listExercises, { limit: LATEST_EXERCISES })).items;
  } catch (error) {
    // A trial's pupil does not exist, and so has none.
    if (hasCode(error, "not_found")) return [];
    throw error;
  }
}

/** The exercise that a text restates, numbers and all. */
export function exerciseIn(text: string, exercises: Exercise[]): Exercise | undefined {
  const presence = presenceIn(text);
  return exercises.find(({ statement }) => {
    const words = keywords.memo(statement);
    const total = sumBy(words, ({ rarity }) => rarity);
    return words.length >= MIN_KEYWORDS && sumBy(words, (word) => presence(word) * word.rarity) >= RESTATED * total;
  });
}

/** The tutor that a message belongs to, if it is plainly a problem to solve. */
export function problemIn(message: string): Subject | undefined {
  const { program, prose } = readMessage(message);
  if ((program && !CONCEPT_QUESTION.test(prose)) || intentOf(prose) === "problem") return "code";
  return (OPERATES.test(message) && SETS_A_SUM.test(message)) || WANTS_A_KEY.test(message) ? "maths" : undefined;
}

/** It may be a word problem, or as well a question about a date or a rule. */
export const mayBeWordProblem = (message: string): boolean =>
  ASKS_FOR_A_QUANTITY.test(message) && (message.match(/\d+(?:\.\d+)?/g)?.length ?? 0) >= 2;
