import { isPieceOfFigure } from "../problems/figure.ts";
import { linksOf, list, nodesOf, unknownsOf } from "../tree.ts";
import { conditionsOn, isEquation } from "./conditions.ts";
import { followEquation } from "./equations.ts";
import { followInequality } from "./inequalities.ts";
import { allMathsOf, type Line } from "./line.ts";
import { emptyReview, type Review, type Working } from "./review.ts";

const MAX_UNKNOWNS = 8;

/** Under "当x>0时" a line holds only in that case, so only the conclusion can be judged against the problem. */
function outsideCases(lines: Line[]): Line[] {
  const opensCase = (line: Line) =>
    !/[检验]|check/i.test(line.text) && line.statements.some(({ supposed, tree }) => supposed && !isEquation(tree));
  const first = lines.findIndex(opensCase);
  return first < 0
    ? lines
    : [...lines.slice(0, first), ...lines.slice(first + 1).filter((line) => /综上/.test(line.text))];
}

async function follow(unknown: string, { lines, question, task, algebra }: Working): Promise<Review> {
  const isPosed =
    (task === "equation" || task === "inequality") && unknownsOf(...question.conditions).join() === unknown;
  const isAlone = question.formulas.length === 0 && !lines.some(({ text }) => /设|\blet\b|米|元|个|∠|△/i.test(text));
  const all = conditionsOn(unknown, outsideCases(lines), isPosed);
  const opening = all.filter(({ line }) => line === all[0]?.line);
  const isSystem = opening.every(({ tree }) => !isEquation(tree));
  const written = isSystem ? opening : opening.slice(0, 1);
  const start = list("and", isPosed ? question.conditions : written.map(({ tree }) => tree));
  if (linksOf(start).length === 0) return emptyReview();
  const solvesEquation = linksOf(start).some(({ op }) => op === "=");
  // Roots found on the way to an inequality, and bounds noted on the way to a root, are asides.
  const conditions = all.filter(
    (one) =>
      (isPosed || !written.includes(one)) &&
      (linksOf(one.tree).length === 0 || isEquation(one.tree) === solvesEquation),
  );
  const isOnlyUnknown = unknownsOf(allMathsOf(lines)).every((name) => name.replace(/_\d$/, "") === unknown);
  const thread = { unknown, start, conditions, lines, algebra, isClosed: isPosed || (isAlone && isOnlyUnknown) };
  // What the problem says of a function is no equation to solve.
  if (conditions.length === 0 || nodesOf(start).some((node) => node.kind === "call")) return emptyReview();
  const review = await (solvesEquation ? followEquation(thread) : followInequality(thread));
  return { ...review, confirmed: [...review.confirmed, ...(isPosed ? [] : written.map(({ line }) => line))] };
}

/** Follows each unknown through the lines that speak of it alone. */
export function reviewEachUnknown(working: Working): Promise<Review>[] {
  if (["simplify", "expand", "factor", "derivative", "integral", "limit"].includes(working.task ?? "")) return [];
  const names = unknownsOf(allMathsOf(working.lines), ...working.question.conditions);
  const unknowns = names.filter(
    (name) =>
      !(/_\d$/.test(name) && names.includes(name.slice(0, -2))) && !(isPieceOfFigure(name) && name.startsWith("△")),
  );
  return unknowns.slice(0, MAX_UNKNOWNS).map((unknown) => follow(unknown, working));
}
