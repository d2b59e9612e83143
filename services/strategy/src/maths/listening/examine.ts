import { type AnswerCheck, checkAnswer, checkSteps } from "#contracts/maths";
import type { ReadingCard } from "#contracts/tutoring";
import { byPart, numberOf, readMaths, sameValue, type Tree, toLatex, unknownsOf, valuesOf } from "#maths";
import type { Client } from "#service-kit";
import type { Part, Problem } from "../keys/problem.ts";
import { isWrongOperation, mayPassThrough } from "../keys/route.ts";
import { isOnTheWay } from "../keys/story.ts";
import { mathsIn } from "../statement.ts";
import type { Finding } from "../teaching/finding.ts";
import type { Lesson } from "../teaching/lesson.ts";
import { type Content, contentOf, isAlgebra, isBareIn, lastValueOf, towardsANumber } from "./content.ts";

export interface Examined {
  finding: Finding;
  /** How the pupil's maths was read. */
  reading?: ReadingCard;
  /** Their answer as LaTeX, once it is found right. */
  value?: string;
}

interface Attempt {
  text: string;
  content: Content;
  part: Part;
  lesson: Lesson;
}

const MOST_LINES = 200;
const CLAIMS_TO_BE_FINAL = /答|最[后终大小]|\b(?:answer|final|minimum|maximum)\b/i;

/** What a message puts forward as its answer, likeliest first. */
function claimsOf({ text, content }: Attempt): string[] {
  const { lines, steps } = content;
  if (steps.length === 0 && lines.length <= 1) return [text];
  const lastStep = lines.findLastIndex((line) => contentOf(line).steps.length > 0);
  const conclusion = lines.slice(lastStep + 1).join("，");
  // In "当x=2时，最小值是-1" only the clause that names what was asked is the claim.
  const named = lines.findLast((line) => /答案?[:：是]|最[大小]值|\b(?:answer|minimum|maximum)\b/i.test(line));
  return [...new Set([conclusion || lines.at(-1) || text, ...(named ? [named] : [])])];
}

async function markAnswer(client: Client, attempt: Attempt): Promise<AnswerCheck | undefined> {
  const { key, text: problem } = attempt.part;
  if (!key) return undefined;
  const checks = await Promise.all(
    claimsOf(attempt).map((given) => client.call(checkAnswer, { expected: key.answer, given, problem })),
  );
  return checks.find(({ verdict }) => verdict === "correct") ?? checks.at(-1);
}

/** Whether the message ends on a value that lies on the way to the key. */
function progressOf({ content, part }: Attempt): Finding | undefined {
  const last = lastValueOf(content);
  if (!last) return undefined;
  const isLast = (milestone: string) => {
    const tree = readMaths(milestone);
    return tree !== undefined && sameValue(valuesOf(tree).at(-1) ?? tree, last);
  };
  const reached = part.subGoals.findLastIndex(({ value }) => value !== undefined && isLast(value));
  const value = numberOf(last);
  const isOnRoute = part.story && value !== undefined && isOnTheWay(value, part.story);
  return reached >= 0 || isOnRoute ? { kind: "progress", subGoalsReached: reached + 1 } : undefined;
}

/** Saying that a list holds "an extra root" would tell a pupil who lists candidates that one of them is right. */
function isScatter({ content, part }: Attempt): boolean {
  const numbersIn = (trees: Tree[]) => trees.flatMap(valuesOf).filter((value) => numberOf(value) !== undefined).length;
  const key = part.key && readMaths(part.key.answer);
  return (
    content.steps.length === 0 && numbersIn(content.values.map(({ tree }) => tree)) > numbersIn(key ? [key] : []) + 1
  );
}

/** "x = -1" is no step on the way to x. */
function solvesForTheUnknown({ content, part }: Attempt): boolean {
  const named = content.values.flatMap(({ tree }) => unknownsOf(tree));
  const key = part.key && readMaths(part.key.answer);
  return key !== undefined && unknownsOf(key).some((unknown) => named.includes(unknown));
}

/** A story with no single route to its key may still have been begun rightly. */
function mayBeHalfway(value: number | undefined, { task, story, stem, key }: Part): boolean {
  const tree = key && readMaths(key.answer);
  const goal = tree && numberOf(tree);
  if (task !== "word-problem" || story || value === undefined || goal === undefined) return false;
  const numbers = (mathsIn(stem) ?? []).flatMap(({ tree, spelled }) => (spelled ? [] : (numberOf(tree) ?? [])));
  return mayPassThrough(value, goal, numbers);
}

function findingOf(attempt: Attempt, check: AnswerCheck | undefined, isSound: boolean): Finding {
  const { text, content, part, lesson } = attempt;
  const isBare = isBareIn(text, content);
  const hasSteps = content.steps.length > 0;
  if (check?.finding === "several-answers" || (check?.finding === "extra-root" && isScatter(attempt)))
    return { kind: "scatter" };
  if (check?.finding === "restated") return { kind: "unfinished", isRestated: true };
  const endsOnAValue = (content.values.at(-1)?.start ?? -1) > (content.steps.at(-1)?.start ?? -1);
  const isMidway = isSound && isAlgebra(content) && part.task !== "word-problem" && !endsOnAValue;
  if (check?.finding === "not-final")
    return isAlgebra(content) && !endsOnAValue ? { kind: "progress" } : { kind: "unfinished", isRestated: false };

  // A number offered as the answer is wrong even if it happens to lie on the way.
  const isFinal = endsOnAValue && CLAIMS_TO_BE_FINAL.test(text);
  const progress = isFinal || check?.finding ? undefined : progressOf(attempt);
  if (progress || isMidway) return progress ?? { kind: "progress" };
  if (content.isTangled || (!hasSteps && check?.verdict === "unreadable")) return { kind: "unreadable" };
  const last = lastValueOf(content);
  const value = last && numberOf(last);
  const { story } = part;
  const isAstray = check?.verdict === "wrong" || hasSteps;
  if (story && isAstray && value !== undefined && isWrongOperation(value, story.routes[0], story.numbers))
    return { kind: "wrong", isBare, error: "operation" };
  if (check?.verdict !== "wrong" || part.key?.source === "model") return { kind: "undecided", isBare, isSound };

  const isMidStep = lesson.awaiting === "step" && !story && !solvesForTheUnknown(attempt);
  const mayAnswerASmallerQuestion = hasSteps ? !endsOnAValue : isMidStep || mayBeHalfway(value, part);
  if (isFinal || check.finding || !mayAnswerASmallerQuestion) return { kind: "wrong", isBare, error: check.finding };
  return hasSteps && !isSound ? { kind: "undecided", isBare, isSound } : { kind: "short", isBare: !hasSteps };
}

/** The right answer as it can be said back: without the working before it, and only if it is a plain formula. */
function sayable({ content }: Attempt, readAs: string): string | undefined {
  const last = lastValueOf(content);
  const latex = content.steps.length > 0 && content.values.length === 0 && last ? toLatex(last) : readAs;
  return /\\(?:lor|land)|^\\text/.test(latex) ? undefined : latex;
}

/** Has the tools check an answer or some working. */
async function examine(client: Client, text: string, part: Part, lesson: Lesson): Promise<Examined> {
  const key = part.key && readMaths(part.key.answer);
  const isKeyANumber = key !== undefined && valuesOf(key).some((value) => numberOf(value) !== undefined);
  const content = isKeyANumber ? towardsANumber(contentOf(text)) : contentOf(text);
  const attempt = { text, content, part, lesson };
  const [check, steps] = await Promise.all([
    markAnswer(client, attempt),
    content.steps.length > 0
      ? client.call(checkSteps, { problem: part.stem, steps: content.lines.slice(0, MOST_LINES) })
      : undefined,
  ]);
  const lines = steps?.readAs ?? (check?.readAs ? [check.readAs] : content.values.map(({ tree }) => toLatex(tree)));
  const reading = lines.some(Boolean) ? { lines } : undefined;
  if (check?.verdict === "correct") {
    return {
      finding: { kind: "correct", parts: [lesson.part], isBare: isBareIn(text, content) },
      reading,
      value: sayable(attempt, check.readAs),
    };
  }
  const step = steps?.firstWrongStep ?? undefined;
  if (step === undefined)
    return { finding: findingOf(attempt, check, Boolean(steps?.holds) && part.task !== "proof"), reading };
  return {
    finding: { kind: "wrong", isBare: false, step, error: steps?.error },
    reading: { lines, firstWrongStep: step },
  };
}

/** Examines a message that may answer several parts at once: "(1) 5 (2) x=3". It also says which part it is about. */
export async function examineParts(
  client: Client,
  text: string,
  problem: Problem,
  lesson: Lesson,
): Promise<Examined & { part: number }> {
  const labelled =
    problem.parts.length > 1
      ? [...byPart(text)].filter(([part, said]) => part < problem.parts.length && said !== "")
      : [];
  const pieces: [number, string][] = labelled.length > 0 ? labelled : [[lesson.part, text]];
  const examined = await Promise.all(
    pieces.map(async ([part, said]) => ({
      ...(await examine(client, said, problem.parts[part] ?? problem.parts[0], { ...lesson, part })),
      part,
    })),
  );
  const right = examined.filter(({ finding }) => finding.kind === "correct");
  const [first = { finding: { kind: "other" } as const, part: lesson.part }] = right.length > 0 ? right : examined;
  if (first.finding.kind !== "correct" || right.length === 1) return first;
  return {
    finding: { ...first.finding, parts: right.map(({ part }) => part) },
    part: first.part,
    reading: { lines: examined.flatMap(({ reading }) => reading?.lines ?? []) },
  };
}
