import type { StepError } from "#contracts/maths";
import { linksOf, nodesOf, type Tree, transform, unary, unknownsOf, unwrapped } from "../tree.ts";

const MAX_VARIANTS = 60;

function replaced(tree: Tree, target: Tree, by: Tree): Tree {
  if (tree === target) return by;
  const inner = (child: Tree) => replaced(child, target, by);
  if (tree.kind === "unary" || tree.kind === "quantity") return { ...tree, of: inner(tree.of) };
  if (tree.kind === "binary") return { ...tree, left: inner(tree.left), right: inner(tree.right) };
  if (tree.kind === "list") return { ...tree, items: tree.items.map(inner) };
  return tree.kind === "relation"
    ? { ...tree, links: tree.links.map(({ op, left, right }) => ({ op, left: inner(left), right: inner(right) })) }
    : tree;
}

const firstTerm = (tree: Tree): Tree =>
  tree.kind === "binary" && "+-".includes(tree.op) ? firstTerm(tree.left) : tree;

/** The tree with the sign of one term changed, for each term in turn. */
function withOneSignChanged(tree: Tree): Tree[] {
  const sums = nodesOf(tree).filter((node) => node.kind === "binary" && "+-".includes(node.op));
  const sides =
    tree.kind === "relation" || tree.kind === "list"
      ? linksOf(tree).flatMap(({ left, right }) => [left, right])
      : [tree];
  const terms = [...sums.flatMap((sum) => (sum.kind === "binary" ? [sum.right] : [])), ...sides.map(firstTerm)];
  return terms.slice(0, MAX_VARIANTS).map((term) => replaced(tree, term, unary("-", term)));
}

/** Whether getting from this line to the next takes more than working with its numbers. */
const needsAlgebra = (tree: Tree) =>
  nodesOf(tree).some(
    (node) =>
      node.kind === "call" ||
      (node.kind === "unary" && node.op !== "-" && unwrapped(node.of).kind === "binary" && unknownsOf(node).length > 0),
  );

/** Names the error in going from `before` to `after`, by trying the repairs that would make it follow. */
export function diagnose(
  before: Tree,
  after: Tree,
  follows: (before: Tree, after: Tree) => boolean | undefined,
): StepError {
  const isSign =
    withOneSignChanged(after).some((repaired) => follows(before, repaired)) ||
    withOneSignChanged(before).some((misread) => follows(misread, after));
  const negated = transform(after, (node) => (node.kind === "symbol" ? unary("-", node) : node));
  if (isSign || (after.kind === "list" && follows(before, negated))) return "sign";
  return needsAlgebra(before) ? "does-not-follow" : "arithmetic";
}
