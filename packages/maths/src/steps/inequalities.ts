import { binary, linksOf, type Tree } from "../tree.ts";
import { coefficientsOf, isFlipped, overlap, type Region } from "../values/region.ts";
import { solutionRegion } from "../values/solution-set.ts";
import { isSolved } from "./conditions.ts";
import { diagnose } from "./diagnose.ts";
import { sameSolutions, type Thread } from "./equations.ts";
import { emptyReview, faulted, type Review } from "./review.ts";

const isLinear = (tree: Tree) =>
  linksOf(tree).every(({ left, right }) => coefficientsOf(binary("-", left, right))?.[2] === 0);
const isAmong = (edges: number[], others: number[]) =>
  edges.every((edge) => others.some((other) => Math.abs(edge - other) < 1e-9));

/** Follows the solutions of an inequality, or of each inequality of a system, from line to line. */
export async function followInequality({ unknown, start, conditions, isClosed, algebra }: Thread): Promise<Review> {
  const review = emptyReview();
  const regionsOf = (trees: Tree[]) => Promise.all(trees.map((tree) => solutionRegion(algebra, tree, unknown)));
  const [[whole, ...singles], regions] = await Promise.all([
    regionsOf([start, ...linksOf(start).map((link): Tree => ({ kind: "relation", links: [link] }))]),
    regionsOf(conditions.map(({ tree }) => tree)),
  ]);
  if (!whole) return { confirmed: [], doubtful: conditions.map(({ line }) => line) };
  let targets: Region[] = [whole, ...singles.filter((region) => region !== undefined)];
  let previous = start;

  for (const [index, { line, tree }] of conditions.entries()) {
    const region = regions[index];
    const isLast = index === conditions.length - 1 && conditions.at(-2)?.line !== line;
    const isConclusion = isLast && isSolved(tree) && /所以|∴|综上|解集|therefore/i.test(line.text);
    if (region && (isConclusion && isClosed ? [whole] : targets).some((target) => overlap(target, region) === "same")) {
      review.confirmed.push(line);
      previous = tree;
      continue;
    }
    // One factor's sign is a case of a product; and a story may add bounds of its own, or round to whole things.
    const isCase =
      region &&
      !isLinear(start) &&
      !(isLast && isSolved(tree)) &&
      isAmong(region.edges, whole.edges) &&
      (!isAmong(whole.edges, region.edges) || (tree.kind === "list" && tree.joint === "and"));
    const flipped = region && !isCase && targets.some((target) => isFlipped(target, region));
    if (flipped) return faulted(review, line, "flipped-inequality");
    const isNew = !isClosed && (isSolved(previous) || line.isProse);
    if (region && !isCase && !isNew) return faulted(review, line, diagnose(previous, tree, sameSolutions));
    if (region && isNew) [targets, previous] = [[region, ...targets], tree];
    review.doubtful.push(line);
  }
  return review;
}
