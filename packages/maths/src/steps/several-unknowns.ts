import type { Algebra } from "../algebra.ts";
import { factsOf, mentionsFigure, trianglesIn, withOneName } from "../problems/figure.ts";
import { type Link, linksOf, nodesOf, substituted, symbol, type Tree, unknownsOf } from "../tree.ts";
import { evaluate } from "../values/evaluate.ts";
import { identical } from "../values/identity.ts";
import { decimalPlaces, isRoundingOf } from "../values/written.ts";
import { diagnose } from "./diagnose.ts";
import { allMathsOf, claimsIn } from "./line.ts";
import { emptyReview, faulted, type Review, type Working } from "./review.ts";

type Solution = Map<string, Tree>;
const MAX_FACTS = 30;

async function solutionsOf(links: Link[], algebra: Algebra): Promise<Solution[] | undefined> {
  if (links.length === 0) return [new Map()];
  const unknowns = unknownsOf({ kind: "relation", links }, ...links.map(({ left }) => left));
  const rows =
    links.length <= MAX_FACTS
      ? await algebra({ kind: "system", links, unknowns, wanted: unknowns.map(symbol) })
      : undefined;
  return rows?.map((row) => new Map(row.map((value, index) => [unknowns[index] ?? "", value])));
}

function holdsAt({ left, right }: Link, solution: Solution): boolean | undefined {
  const [value, shown] = [substituted(left, solution), substituted(right, solution)];
  return (
    identical(value, shown) || (Boolean(decimalPlaces(right)) && isRoundingOf(right, evaluate(right), evaluate(value)))
  );
}

const isPlainEquation = ({ op, left, right }: Link) =>
  op === "=" &&
  unknownsOf(left, right).length > 0 &&
  [left, right]
    .flatMap((side) => nodesOf(side))
    .every((node) => node.kind !== "call" && node.kind !== "bracket" && !("op" in node && node.op === "±"));

/**
 * Checks systems, and the angles and lengths of a figure. Each equation must hold at a solution of what is known
 * so far. One that says something new is taken as read from the problem, unless it contradicts the rest.
 */
export async function reviewSeveralUnknowns({ lines, question, task, algebra }: Working): Promise<Review> {
  const review = emptyReview();
  const everything = [...question.conditions, ...question.expressions, allMathsOf(lines)];
  const isFigure = everything.some(mentionsFigure);
  const triangles = trianglesIn(everything);
  const isPosed = task === "system" || task === "evaluate";
  const relatesUnknowns = linksOf(allMathsOf(lines)).some(({ left, right }) => unknownsOf(left, right).length > 1);
  const hasCases = lines.some((line) => /或|假设|情况|若|当.+时|\b(?:case|suppose)\b/i.test(line.text));
  if (!isPosed && (hasCases || (task && task !== "geometry") || !(isFigure || relatesUnknowns))) return review;

  const givens = isFigure ? factsOf(question.conditions, triangles) : isPosed ? question.conditions : [];
  let facts = givens.flatMap(linksOf).filter(isPlainEquation);
  let solutions = await solutionsOf(facts, algebra);
  let previous: Tree | undefined = question.conditions.at(-1);
  for (const line of lines) {
    const stated = claimsIn(line).flatMap(({ tree }) =>
      tree.kind === "relation" ? linksOf(withOneName(tree, triangles)) : [],
    );
    for (const link of stated.filter(isPlainEquation)) {
      if (!solutions?.length) return { ...review, doubtful: [line] };
      const tree: Tree = { kind: "relation", links: [link] };
      const before = solutions;
      if (before.some((solution) => holdsAt(link, solution))) review.confirmed.push(line);
      else {
        const isSettled = before.every((solution) => unknownsOf(substituted(tree, solution)).length === 0);
        facts = [...facts, link];
        solutions = isSettled ? [] : await solutionsOf(facts, algebra);
        const follows = (_: Tree, after: Tree) =>
          linksOf(after).every((one) => before.some((solution) => holdsAt(one, solution)));
        if (solutions?.length === 0) return faulted(review, line, diagnose(previous ?? tree, tree, follows));
        if (isFigure) review.doubtful.push(line);
      }
      previous = tree;
    }
  }
  return review;
}
