import {
  binary,
  type Link,
  linksOf,
  nodesOf,
  number,
  relation,
  symbol,
  type Tree,
  transform,
  unknownsOf,
} from "../tree.ts";
import { numberOf } from "../values/evaluate.ts";

const sorted = (letters: string) => [...letters].sort().join("");

export const trianglesIn = (trees: Tree[]): string[] => [
  ...new Set(unknownsOf(...trees).flatMap((name) => (/^△[A-Z]{3}$/.test(name) ? [sorted(name.slice(1))] : []))),
];

const angle = (from = "", vertex = "", to = "") =>
  symbol(from < to ? `∠${from}${vertex}${to}` : `∠${to}${vertex}${from}`);
const segment = (from = "", to = "") => symbol(sorted(from + to));

/** Gives each piece of a figure one name: BA is AB, ∠CBA is ∠ABC, and so is ∠B when it has only one triangle. */
export function withOneName(tree: Tree, triangles: string[] = []): Tree {
  return transform(tree, (node) => {
    if (node.kind !== "symbol") return node;
    if (/^[A-Z]{2}$/.test(node.name)) return segment(...node.name);
    if (/^∠[A-Z]{3}$/.test(node.name)) return angle(...node.name.slice(1));
    const vertex = /^∠([A-Z])$/.exec(node.name)?.[1] ?? "?";
    const [triangle, ...others] = triangles.filter((corners) => corners.includes(vertex));
    const [from, to] = triangle?.replace(vertex, "") ?? "";
    return triangle && others.length === 0 ? angle(from, vertex, to) : node;
  });
}

const sum = (...terms: Tree[]) => terms.reduce((total, term) => binary("+", total, term));
const square = (tree: Tree) => binary("^", tree, number(2));
const corners = ([a, b, c]: string) =>
  [
    [a, b, c],
    [b, c, a],
    [c, a, b],
  ] as const;

/** What ⊥ and ≌ say about angles and lengths. */
function meaningOf({ op, left, right }: Link): Tree[] {
  if (left.kind !== "symbol" || right.kind !== "symbol") return [];
  const vertex = [...left.name].find((point) => right.name.includes(point));
  if (op === "⊥" && vertex)
    return [relation("=", angle(left.name.replace(vertex, ""), vertex, right.name.replace(vertex, "")), number(90))];
  if (op !== "≌" && op !== "∽") return [];
  const [these, those] = [corners(left.name.slice(1)), corners(right.name.slice(1))];
  return these.flatMap(([a, b, c], index) => {
    const [d, e, f] = those[index] ?? [];
    const sides =
      op === "≌"
        ? relation("=", segment(a, b), segment(d, e))
        : relation("=", binary("×", segment(a, b), segment(e, f)), binary("×", segment(d, e), segment(b, c)));
    return [relation("=", angle(a, b, c), angle(d, e, f)), sides];
  });
}

/**
 * The givens as equations in angles and lengths, with what holds in each triangle: its angle sum, the base angles
 * of equal sides, and Pythagoras at a right angle.
 */
export function factsOf(givens: Tree[], triangles: string[]): Tree[] {
  const links = givens.flatMap(linksOf);
  const stated = links.flatMap((link) =>
    "=<>≤≥≠".includes(link.op) ? [relation(link.op, link.left, link.right)] : meaningOf(link),
  );
  const facts = stated.map((fact) => withOneName(fact, triangles));
  const nameOf = (tree: Tree) => (tree.kind === "symbol" ? tree.name : numberOf(tree));
  const says = (a: Tree, b: Tree) =>
    facts
      .flatMap(linksOf)
      .some(
        ({ op, left, right }) =>
          op === "=" && [nameOf(left), nameOf(right)].sort().join() === [nameOf(a), nameOf(b)].sort().join(),
      );
  const theorems = triangles.flatMap((triangle) => [
    relation("=", sum(...corners(triangle).map((corner) => angle(...corner))), number(180)),
    ...corners(triangle).flatMap(([a, b, c]) => {
      const legs = [segment(a, b), segment(b, c)] as const;
      const baseAngles = [angle(b, a, c), angle(b, c, a)] as const;
      return [
        ...(says(...legs) || says(...baseAngles) ? [relation("=", ...legs), relation("=", ...baseAngles)] : []),
        ...(says(angle(a, b, c), number(90)) ? [relation("=", sum(...legs.map(square)), square(segment(a, c)))] : []),
      ];
    }),
  ]);
  return [...facts, ...theorems];
}

export const isPieceOfFigure = (name: string): boolean => /^[∠△].|^[A-Z]{2}$/.test(name);
export const mentionsFigure = (tree: Tree): boolean =>
  nodesOf(tree).some((node) => node.kind === "symbol" && isPieceOfFigure(node.name));
