import type { MathsTask, SolvedPart } from "#contracts/maths";
import type { Algebra } from "../algebra.ts";
import { toLatex } from "../latex.ts";
import { type Tree, unknownsOf } from "../tree.ts";
import { evaluate } from "../values/evaluate.ts";
import { isDefined } from "../values/real.ts";
import { rounded, written } from "../values/written.ts";
import { equations } from "./equations.ts";
import { expressions } from "./expressions.ts";
import { functions } from "./functions.ts";
import { geometry } from "./geometry.ts";
import { probability } from "./probability.ts";
import { isUnderstood, type Question, readQuestion, type Solution } from "./question.ts";
import { sequences } from "./sequences.ts";
import { measureOfShape } from "./shapes.ts";
import { answerToShortQuestion } from "./short-questions.ts";
import { partsOf, placesAsked, refersToFigure } from "./statement.ts";
import { statistics } from "./statistics.ts";
import { answerToStory } from "./stories.ts";

/** The first that recognises a question takes it. */
const SOLVERS = [probability, sequences, statistics, geometry, functions, equations, expressions];
/** Tasks that a stray formula in a story would otherwise suggest. */
const PLAIN_TASKS: MathsTask[] = ["arithmetic", "simplify", "evaluate"];

export function classify(asked: Question) {
  if (/求证|证明|\bprove\b|\bshow that\b/i.test(asked.text)) return { task: "proof" as const };
  for (const solver of SOLVERS) {
    const task = solver.recognises(asked);
    if (!task) continue;
    const question = solver.reword?.(asked) ?? asked;
    if (isUnderstood(question, solver.vocabulary))
      return { task, solve: (algebra: Algebra) => solver.solve(question, algebra) };
    return { task: PLAIN_TASKS.includes(task) ? ("word-problem" as const) : task };
  }
  return { task: "word-problem" as const };
}

function toPlaces(key: Tree, places: number): Tree {
  if (key.kind === "list") return { ...key, items: key.items.map((item) => toPlaces(item, places)) };
  if (key.kind === "relation")
    return { ...key, links: key.links.map((link) => ({ ...link, right: toPlaces(link.right, places) })) };
  const value = evaluate(key);
  return unknownsOf(key).length === 0 && key.kind !== "quantity" && isDefined(value)
    ? written(rounded(value, places), "decimal")
    : key;
}

async function solveFromWords(question: Question, algebra: Algebra): Promise<Solution | undefined> {
  const key =
    measureOfShape(question) ?? answerToStory(question.text) ?? (await answerToShortQuestion(question.text, algebra));
  return key && { key };
}

async function solvePart(text: string, algebra: Algebra): Promise<Omit<SolvedPart, "label">> {
  const question = readQuestion(text);
  const { task, solve } = classify(question);
  const solution = (await solve?.(algebra)) ?? (await solveFromWords(question, algebra));
  if (!solution) return { text, task, milestones: [] };
  const places = placesAsked(text);
  const key = toLatex(places === undefined ? solution.key : toPlaces(solution.key, places));
  return {
    text,
    task,
    key,
    milestones: (solution.milestones ?? []).map(toLatex).filter((milestone) => milestone !== key),
  };
}

export async function solveProblem(
  statement: string,
  algebra: Algebra,
): Promise<{ parts: SolvedPart[]; refersToFigure: boolean }> {
  const parts = await Promise.all(
    partsOf(statement).map(async ({ label, text }) => ({ label, ...(await solvePart(text, algebra)) })),
  );
  return { parts, refersToFigure: refersToFigure(statement) };
}
