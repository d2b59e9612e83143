import Fraction from "fraction.js";
import { binary, type Link, signsOf, type Tree, unknownsOf, unwrapped } from "../tree.ts";
import { evaluate, numberOf } from "./evaluate.ts";
import { add, divide, equal, multiply, type Real, subtract, toNumber } from "./real.ts";

/** A set of real numbers: membership can change only at its edges. */
export type Region = { edges: number[]; has(x: number): boolean };

const near = (a: number, b: number) => a === b || Math.abs(a - b) <= 1e-11 * Math.min(Math.abs(a), Math.abs(b));
const union = (parts: Region[]): Region => ({
  edges: parts.flatMap((part) => part.edges),
  has: (x) => parts.some((part) => part.has(x)),
});
const intersection = (parts: Region[]): Region => ({ ...union(parts), has: (x) => parts.every((part) => part.has(x)) });

function combined(parts: (Region | undefined)[], combine: (parts: Region[]) => Region): Region | undefined {
  return parts.every((part) => part !== undefined) ? combine(parts) : undefined;
}

/** The coefficients [c, b, a] of an expression of degree two or less in its one unknown. */
export function coefficientsOf(expression: Tree): [number, number, number] | undefined {
  const at = (x: Real) => evaluate(expression, { unknown: () => x });
  const two = new Fraction(2);
  const [c, right, left] = [at(new Fraction(0)), at(new Fraction(1)), at(new Fraction(-1))];
  const b = divide(subtract(right, left), two);
  const a = subtract(divide(add(right, left), two), c);
  const fits = (x: Fraction) => equal(at(x), add(multiply(add(multiply(a, x), b), x), c));
  const probes = [new Fraction(37, 11), new Fraction(-100_003, 7), new Fraction(100_019, 13)];
  // An unknown in a denominator may leave a hole that no probe falls into.
  return probes.every(fits) && !dividesByUnknown(expression) ? [toNumber(c), toNumber(b), toNumber(a)] : undefined;
}

function dividesByUnknown(tree: Tree): boolean {
  if (tree.kind === "unary" || tree.kind === "quantity") return dividesByUnknown(tree.of);
  if (tree.kind !== "binary") return false;
  return (
    ("/÷:".includes(tree.op) && unknownsOf(tree.right).length > 0) ||
    dividesByUnknown(tree.left) ||
    dividesByUnknown(tree.right)
  );
}

const HOLDS: Partial<Record<Link["op"], (sign: number) => boolean>> = {
  "=": (sign) => sign === 0,
  "≠": (sign) => sign !== 0,
  "<": (sign) => sign < 0,
  ">": (sign) => sign > 0,
  "≤": (sign) => sign <= 0,
  "≥": (sign) => sign >= 0,
};

function linkRegion({ op, left, right }: Link): Region | undefined {
  if (op === "∈") return left.kind === "symbol" ? regionOf(right) : undefined;
  const holds = HOLDS[op];
  if (!holds) return undefined;
  const infinite = [numberOf(left) ?? 0, -(numberOf(right) ?? 0)].find((side) => !Number.isFinite(side));
  if (infinite) return { edges: [], has: () => holds(infinite) };
  const coefficients = coefficientsOf(binary("-", left, right));
  if (!coefficients) return undefined;
  const [c, b, a] = coefficients;
  const discriminant = near(b * b, 4 * a * c) ? 0 : b * b - 4 * a * c;
  // This form of the quadratic formula loses no digits when the roots differ greatly in size.
  const q = -(b + (b < 0 ? -1 : 1) * Math.sqrt(discriminant)) / 2;
  const edges = (a === 0 ? [-c / b] : [q / a, c / q]).filter(Number.isFinite);
  return { edges, has: (x) => holds(edges.some((edge) => near(edge, x)) ? 0 : (a * x + b) * x + c) };
}

/**
 * The numbers that a value, set, interval or condition on one unknown stands for.
 * Conditions beyond the second degree need the algebra system, and give undefined.
 */
export function regionOf(written: Tree): Region | undefined {
  const tree = unwrapped(written);
  if (tree.kind === "list") {
    const parts = tree.items.map(regionOf);
    if (tree.joint !== ",") return combined(parts, tree.joint === "or" ? union : intersection);
    // A comma joins roots as "or", and bounds as "and" unless nothing could satisfy them all.
    const all = combined(parts, intersection);
    return all && tree.items.every((item) => item.kind === "relation") && probesOf(all).some(all.has)
      ? all
      : combined(parts, union);
  }
  if (tree.kind === "relation") {
    const readings = signsOf(tree).map((one) =>
      one.kind === "relation" ? combined(one.links.map(linkRegion), intersection) : undefined,
    );
    return combined(readings, tree.links[0]?.op === "≠" ? intersection : union);
  }
  if (tree.kind === "call") return tree.name === "where" && tree.args[1] ? regionOf(tree.args[1]) : undefined;
  if (tree.kind === "binary" && "∪∩".includes(tree.op))
    return combined([tree.left, tree.right].map(regionOf), tree.op === "∪" ? union : intersection);
  if (tree.kind === "symbol" && "∅ℝR".includes(tree.name)) return { edges: [], has: () => tree.name !== "∅" };
  if (tree.kind === "bracket") return tree.open === "{" ? combined(tree.items.map(regionOf), union) : interval(tree);
  const edges = signsOf(tree).map(numberOf);
  return edges.every((edge) => edge !== undefined)
    ? { edges, has: (x) => edges.some((edge) => near(edge, x)) }
    : undefined;
}

function interval({ open, close, items }: Tree & { kind: "bracket" }): Region | undefined {
  const [from, to] = items.map(numberOf);
  if (items.length !== 2 || from === undefined || to === undefined || from >= to) return undefined;
  return {
    edges: [from, to].filter(Number.isFinite),
    has: (x) => (near(x, from) ? open === "[" : near(x, to) ? close === "]" : from < x && x < to),
  };
}

/** Every edge, and a point in every stretch between and beyond them. */
export function probesOf(...regions: Region[]): number[] {
  const edges = regions.flatMap((region) => region.edges).sort((a, b) => a - b);
  const reach = 1 + 2 * Math.max(0, ...edges.map(Math.abs));
  return [-reach, ...edges.flatMap((edge, index) => [edge, (edge + (edges[index + 1] ?? reach)) / 2])];
}

type Overlap = "same" | "fewer" | "more" | "different";

/** How `after` stands to `before`. */
export function overlap(before: Region, after: Region): Overlap {
  const probes = probesOf(before, after);
  const lost = probes.some((x) => before.has(x) && !after.has(x));
  const gained = probes.some((x) => !before.has(x) && after.has(x));
  return lost ? (gained ? "different" : "fewer") : gained ? "more" : "same";
}

/** Whether `after` lies on the other side of each of the edges of `before`. */
export function isFlipped(before: Region, after: Region): boolean {
  const between = probesOf(before, after).filter((x) => !before.edges.some((edge) => near(edge, x)));
  return before.edges.length > 0 && between.every((x) => before.has(x) !== after.has(x));
}
