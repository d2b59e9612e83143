import type { Algebra } from "../algebra.ts";
import { binary, list, nodesOf, number, relation, signsOf, symbol, type Tree, transform, unknownsOf } from "../tree.ts";
import { numberOf } from "./evaluate.ts";
import { type Region, regionOf } from "./region.ts";

/** What must hold for a tree to be defined: no zero denominator, no negative under a root, no log of a non-positive. */
export function domainConditions(tree: Tree): Tree[] {
  const zero = number(0);
  const conditions = nodesOf(tree).flatMap((node) => {
    if (node.kind === "unary")
      return node.op === "√"
        ? [relation("≥", node.of, zero)]
        : ["ln", "lg"].includes(node.op)
          ? [relation(">", node.of, zero)]
          : [];
    if (node.kind !== "binary") return [];
    if (node.op === "log")
      return [relation(">", node.left, zero), relation(">", node.right, zero), relation("≠", node.right, number(1))];
    if (node.op === "^") return (numberOf(node.right) ?? 1) <= 0 ? [relation("≠", node.left, zero)] : [];
    return "/÷:".includes(node.op) ? [relation("≠", node.right, zero)] : [];
  });
  return conditions.filter((condition) => unknownsOf(condition).length > 0);
}

/** Spells out ± and x ∈ [a, b], which the algebra system does not take. */
export function spelledOut(condition: Tree): Tree {
  return transform(condition, (node) => {
    if (node.kind !== "relation") return node;
    const [link] = node.links;
    if (link?.op !== "∈") return list(link?.op === "≠" ? "and" : "or", signsOf(node));
    if (link.right.kind === "symbol" && "Rℝ".includes(link.right.name)) return list("and", []);
    if (link.right.kind !== "bracket" || link.right.open === "{") return node;
    const { open, close, items } = link.right;
    const bounds = items.map((end, index) =>
      index === 0
        ? relation(open === "[" ? "≥" : ">", link.left, end)
        : relation(close === "]" ? "≤" : "<", link.left, end),
    );
    return list(
      "and",
      bounds.filter((_, index) => !unknownsOf(...items).length === Number.isFinite(numberOf(items[index] ?? node))),
    );
  });
}

export const unionOf = (rows: Tree[][]): Tree =>
  rows.length === 0 ? symbol("∅") : rows.flat().reduce((all, piece) => binary("∪", all, piece));

/** The real solutions of a condition on one unknown, written as intervals and finite sets. */
export async function solutionSet(algebra: Algebra, condition: Tree, unknown: string): Promise<Tree | undefined> {
  const defined = list("and", [spelledOut(condition), ...domainConditions(condition)]);
  const rows = await algebra({ kind: "solution-set", condition: defined, unknown });
  return rows && unionOf(rows);
}

/** The same as a region, without a round trip where evaluation is enough. */
export async function solutionRegion(algebra: Algebra, condition: Tree, unknown: string): Promise<Region | undefined> {
  const region = regionOf(condition);
  if (region) return region;
  const set = await solutionSet(algebra, condition, unknown);
  return set && regionOf(set);
}
