import type { Algebra } from "../algebra.ts";
import { linksOf, nodesOf, type Tree } from "../tree.ts";
import { evaluate } from "../values/evaluate.ts";
import { isDefined } from "../values/real.ts";
import { overlap, type Region, regionOf } from "../values/region.ts";
import { domainConditions, solutionRegion } from "../values/solution-set.ts";
import { isRoundingOf } from "../values/written.ts";
import { type Condition, isSolved } from "./conditions.ts";
import { diagnose } from "./diagnose.ts";
import type { Line } from "./line.ts";
import { emptyReview, faulted, type Review } from "./review.ts";

export type Thread = {
  unknown: string;
  /** The equation or inequality from which the working starts. */
  start: Tree;
  conditions: Condition[];
  lines: Line[];
  /** Nothing but the start limits the unknown, as a story about lengths or people would. */
  isClosed: boolean;
  algebra: Algebra;
};

export function sameSolutions(before: Tree, after: Tree): boolean | undefined {
  const [first, second] = [regionOf(before), regionOf(after)];
  return first && second && overlap(first, second) === "same";
}

const rootsOf = (region: Region) => region.edges.filter(region.has);
const uses = (tree: Tree, ...ops: string[]) =>
  nodesOf(tree).some((node) => node.kind === "unary" && ops.includes(node.op) && !isDefined(evaluate(node)));

/** Squaring, dropping bars and clearing denominators rightly bring in roots that must be thrown out at the end. */
function mayBringIn(before: Tree, root: number): boolean {
  if (uses(before, "√", "abs")) return true;
  const nearZero = (side: Tree) => !(Number(evaluate(side, { unknown: () => root }).valueOf()) ** 2 > 1e-18);
  return domainConditions(before)
    .flatMap(linksOf)
    .some(
      ({ op, left }) => nearZero(left) || (op === ">" && Number(evaluate(left, { unknown: () => root }).valueOf()) < 0),
    );
}

const isRounded = (tree: Tree, roots: number[]) =>
  linksOf(tree).length > 0 &&
  linksOf(tree).every(
    ({ left, right }) =>
      left.kind === "symbol" &&
      /\./.test(right.kind === "number" ? right.digits : "") &&
      roots.some((root) => isRoundingOf(right, evaluate(right), root)),
  );

const REJECTING = /舍|增根|不符?合|无解|\b(?:reject|extraneous|discard|not valid|no solution)/i;

/** Follows the solutions of an equation from line to line. */
export async function followEquation({
  unknown,
  start,
  conditions,
  lines,
  isClosed,
  algebra,
}: Thread): Promise<Review> {
  const review = emptyReview();
  const [original, ...regions] = await Promise.all(
    [start, ...conditions.map(({ tree }) => tree)].map((tree) => solutionRegion(algebra, tree, unknown)),
  );
  if (!original) return { confirmed: [], doubtful: conditions.map(({ line }) => line) };
  let before = { tree: start, region: original };
  let previous = start;
  /** Lines that keep only some of the roots: the branches of a split, or else a loss. */
  let branches: { line: Line; region: Region }[] = [];

  for (const [index, { line, tree }] of conditions.entries()) {
    const region = regions[index];
    if (!region) {
      review.doubtful.push(line);
      continue;
    }
    const change = overlap(before.region, region);
    const gained = rootsOf(region).filter((root) => !before.region.has(root));
    const isBranch =
      change === "fewer" &&
      (rootsOf(region).length > 0 ||
        rootsOf(original).length === 0 ||
        conditions.some((other) => other.line === line && other.tree !== tree));
    const mayGain =
      gained.length > 0 &&
      gained.every((root) => mayBringIn(before.tree, root)) &&
      (change === "more" || uses(before.tree, "abs"));
    // In a story the same letter may be used again for the next question.
    const startsAfresh =
      !isClosed &&
      (/设|若|如果|当.+时|\b(?:let|if|when)\b/i.test(line.text) || (isSolved(previous) && !isSolved(tree)));
    if (change === "same" || (mayGain && change === "more") || startsAfresh)
      [before, branches] = [{ tree, region }, []];
    else if (isBranch || mayGain) branches.push({ line, region });
    else if (!isRounded(tree, rootsOf(before.region))) {
      return faulted(
        review,
        line,
        change === "more"
          ? "extra-root"
          : diagnose(branches.length > 0 && !isSolved(previous) ? previous : before.tree, tree, sameSolutions),
      );
    }
    review.confirmed.push(line);
    previous = tree;
  }

  const last = conditions.at(-1);
  if (!isClosed || !last || !isSolved(last.tree)) return review;
  const [firstBranch] = branches;
  const isKept = (root: number) => branches.some(({ region }) => region.has(root));
  if (firstBranch && !rootsOf(original).every(isKept)) return faulted(review, firstBranch.line, "lost-root");
  const standing = conditions.flatMap(({ line, discarded }, index) =>
    line === last.line && !discarded ? (regions[index] ?? []) : [],
  );
  const isRejected = lines.slice(lines.indexOf(last.line)).some(({ text }) => REJECTING.test(text));
  const hasExtra =
    !isRounded(last.tree, rootsOf(original)) && standing.flatMap(rootsOf).some((root) => !original.has(root));
  return hasExtra && !isRejected ? faulted(review, last.line, "extra-root") : review;
}
