import type { MathsTask, StepsCheck } from "#contracts/maths";
import type { Algebra } from "../algebra.ts";
import { toLatex } from "../latex.ts";
import { readQuestion } from "../problems/question.ts";
import { classify } from "../problems/solve.ts";
import { partsOf } from "../problems/statement.ts";
import { childrenOf, nodesOf, type Tree, valuesOf } from "../tree.ts";
import { numberOf } from "../values/evaluate.ts";
import { sameTree } from "../values/same.ts";
import { isEquation } from "./conditions.ts";
import { reviewExpressions } from "./expressions.ts";
import { allMathsOf, claimsIn, type Line, readLines, type Statement } from "./line.ts";
import { reviewEachUnknown } from "./one-unknown.ts";
import { reviewReasons } from "./reasons.ts";
import type { Fault, Working } from "./review.ts";
import { reviewSeveralUnknowns } from "./several-unknowns.ts";
import { reviewSums } from "./sums.ts";

const numbersIn = (tree: Tree) =>
  nodesOf(tree).flatMap((node) => (node.kind === "number" ? [Number(node.digits)] : []));

/** Sums that are right but leave out a number of the story may well answer another question. */
function usesTheStory({ task, question, lines }: Working): boolean {
  const used = new Set(numbersIn(allMathsOf(lines)).flatMap((value) => [value, Math.round(value * 100)]));
  return (
    task !== undefined ||
    question.formulas.every(({ tree, spelled }) => spelled || numbersIn(tree).every((value) => used.has(value)))
  );
}

/** A first line shaped just like the problem, but not equal to it, was copied wrongly. */
function isMiscopied({ step }: Fault, { question, lines }: Working): boolean {
  const shapeOf = ({ tree }: { tree: Tree }) => toLatex(tree).replace(/[\d.]+/g, "0");
  const shapes = question.formulas.map(shapeOf).filter((shape) => shape.length > 12);
  return (
    step === 0 &&
    !lines[0]?.isProse &&
    (lines[0]?.statements ?? []).some((one) => !one.continues && shapes.includes(shapeOf(one)))
  );
}

/** No review follows these from line to line, so right sums may still be the wrong ones. */
const UNFOLLOWED_TASKS: MathsTask[] = ["sequence", "probability", "statistics", "extremum", "function"];

/** The line that gives the very term asked for, such as a₁₀, a value that is not the key. */
function missesTheKey({ question, lines }: Working, key: Tree): Fault | undefined {
  const asked = question.expressions.findLast(({ kind }) => kind === "symbol");
  const isAMiss = ({ tree }: Statement) => {
    const [first, ...rest] = tree.kind === "relation" && isEquation(tree) ? childrenOf(tree) : [];
    const last = rest.at(-1);
    if (!asked || !first || !last || toLatex(first) !== toLatex(asked)) return false;
    return numberOf(key) !== undefined && numberOf(last) !== undefined && sameTree(key, last) === false;
  };
  const line = lines.find((one) => claimsIn(one).some(isAMiss));
  return line && { step: line.step, error: "does-not-follow" };
}

async function judge(
  problem: string,
  lines: Line[],
  algebra: Algebra,
): Promise<{ fault?: Fault; decided: boolean; holds: boolean }> {
  const question = readQuestion(problem);
  const { task, solve } = classify(question);
  const working = { lines, question, task: solve && task, algebra };
  const reviews = await Promise.all([
    reviewSums(working),
    reviewExpressions(working),
    ...reviewEachUnknown(working),
    reviewSeveralUnknowns(working),
    reviewReasons(working),
  ]);

  const isUnfollowed = UNFOLLOWED_TASKS.includes(task);
  const key = isUnfollowed ? (await solve?.(algebra))?.key : undefined;
  const faults = [...reviews.map((review) => review.fault), key && missesTheKey(working, key)];
  const [fault] = faults.filter((one) => one !== undefined).sort((a, b) => a.step - b.step);
  if (fault)
    return {
      decided: true,
      holds: false,
      fault: isMiscopied(fault, working) ? { ...fault, error: "miscopied" } : fault,
    };
  const confirmed = new Set(reviews.flatMap((review) => review.confirmed));
  const inDoubt = reviews.flatMap((review) => review.doubtful).some((line) => !confirmed.has(line));
  const holds = confirmed.size > 0 && !inDoubt && lines.every((line) => line.readable);
  const isStory = !solve && question.conditions.length === 0 && question.formulas.length > 0;
  const last = valuesOf(allMathsOf(lines)).at(-1);
  const endsOnTheKey = key && last && sameTree(key, last);
  const settlesIt = isUnfollowed ? endsOnTheKey === true : !isStory && usesTheStory(working);
  return { holds, decided: holds && settlesIt };
}

/** Working for (1) and for (2) is judged apart, each against its own part. Unlabelled, it is judged by itself. */
function byPart(problem: string, lines: Line[]): [problem: string, lines: Line[]][] {
  const parts = partsOf(problem);
  // Under a problem of one part, (1) and (2) only number the steps.
  if (parts.length === 1 && problem.trim() !== "") return [[problem, lines]];
  const starts = lines.flatMap((line, index) => (index === 0 || line.part ? [index] : []));
  return starts.map((start, index) => [
    parts.find(({ label }) => label && label === lines[start]?.part)?.text ?? "",
    lines.slice(start, starts[index + 1]),
  ]);
}

export async function checkSteps(
  { problem = "", steps }: { problem?: string; steps: string[] },
  algebra: Algebra,
): Promise<StepsCheck> {
  // A tablet's keyboard turns the x of the problem into a capital.
  const isInLowerCase = problem.includes("x") && !problem.includes("X");
  const lines = readLines(isInLowerCase ? steps.map((step) => step.replace(/(?<![A-Z])X(?![A-Z])/g, "x")) : steps);
  const results = await Promise.all(byPart(problem, lines).map(([text, own]) => judge(text, own, algebra)));
  const readAs = steps.map((_, step) => toLatex(allMathsOf(lines.filter((line) => line.step === step))));
  const fault = results.find((result) => result.fault)?.fault;
  if (fault) return { decided: true, holds: false, firstWrongStep: fault.step, error: fault.error, readAs };
  const always = (finding: "decided" | "holds") => results.length > 0 && results.every((result) => result[finding]);
  return { decided: always("decided"), holds: always("holds"), firstWrongStep: null, readAs };
}
