import { toLatex } from "../latex.ts";
import { LETTER_UNITS, unitNamed } from "../reading/units.ts";
import { nodesOf, type Tree, transform } from "../tree.ts";
import { evaluate } from "./evaluate.ts";
import { identical } from "./identity.ts";
import { equal, isDefined, multiply } from "./real.ts";

const measuresOf = (tree: Tree) =>
  nodesOf(tree).flatMap((node) => (node.kind === "quantity" ? (unitNamed(node.unit)?.measure ?? []) : []));

export const hasUnit = (tree: Tree): boolean => measuresOf(tree).length > 0;

/** Reads the m of 5m as metres. */
export function withLetterUnit(tree: Tree): Tree {
  const unit = tree.kind === "binary" && tree.op === "·" && LETTER_UNITS[toLatex(tree.right)];
  return unit ? { kind: "quantity", of: tree.left, unit } : tree;
}

function settled(tree: Tree, measures: string[]): Tree {
  const fen = measures.includes("money") ? "分钱" : measures.includes("time") ? "分钟" : "分";
  return transform(tree, (node) => {
    if (node.kind !== "quantity") return node;
    if (node.unit === "°" && measures.includes("temperature")) return { ...node, unit: "℃" };
    return node.unit === "分" ? { ...node, unit: fen } : node;
  });
}

/** Compares two expressions of which at least one has a unit. A bare number is taken to be in the other's unit. */
export function sameQuantity(first: Tree, second: Tree): boolean | undefined {
  const written = [first, second].map(withLetterUnit);
  const measures = written.flatMap(measuresOf);
  const [a = first, b = second] = written.map((tree) => settled(tree, measures));
  const [[measureA], [measureB]] = [measuresOf(a), measuresOf(b)];
  const [x, y] = [evaluate(a, { inBaseUnits: true }), evaluate(b, { inBaseUnits: true })];
  if (measureA && measureB)
    return measureA === measureB && (isDefined(x) && isDefined(y) ? equal(x, y) : identical(a, b));
  const [measured, bare] = measureA ? [a, b] : [b, a];
  if ((measureA ?? measureB) === "angle" && equal(multiply(evaluate(measured), Math.PI / 180), evaluate(bare)))
    return true;
  if (measured.kind !== "binary" || measured.op !== "又") return identical(a, b);
  // 1小时30分 is 1.5 or 90, never 31.
  const units = nodesOf(measured).flatMap((node) => (node.kind === "quantity" ? [node.unit] : []));
  return units.some((unit) => sameQuantity(measured, { kind: "quantity", of: bare, unit }));
}
