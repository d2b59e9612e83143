import { toLatex } from "../latex.ts";
import { binary, childrenOf, type Link, linksOf, nodesOf, signsOf, type Tree, unknownsOf, unwrapped } from "../tree.ts";
import { evaluate } from "./evaluate.ts";
import { identical, samplePoints } from "./identity.ts";
import { hasUnit, sameQuantity } from "./quantity.ts";
import { divide, equal, isDefined, toNumber } from "./real.ts";
import { overlap, regionOf } from "./region.ts";

/** True, false, or undefined when evaluation cannot tell. */
export type Sameness = boolean | undefined;

const allOf = (results: Sameness[]): Sameness =>
  results.includes(false) ? false : results.includes(undefined) ? undefined : true;
const anyOf = (results: Sameness[]): Sameness =>
  results.includes(true) ? true : results.includes(undefined) ? undefined : false;

export const inOrder = (a: Tree[], b: Tree[]): Sameness =>
  a.length === b.length && allOf(a.map((item, index) => sameTree(item, b[index] ?? item)));
export const within = (some: Tree[], all: Tree[]): Sameness =>
  allOf(some.map((item) => anyOf(all.map((other) => sameTree(item, other)))));
const inAnyOrder = (a: Tree[], b: Tree[]): Sameness => allOf([within(a, b), within(b, a)]);

/** The alternatives in "1 或 2", "±3" and "{1, 2}". */
export function membersOf(tree: Tree): Tree[] {
  const isCollection = tree.kind === "list" || (tree.kind === "bracket" && tree.open === "{");
  return isCollection ? tree.items.flatMap(membersOf) : signsOf(tree);
}

const ratioTerms = (tree: Tree): Tree[] =>
  tree.kind === "binary" && tree.op === ":" ? [...ratioTerms(tree.left), tree.right] : [tree];
const MIRRORED: Partial<Record<Link["op"], Link["op"]>> = { "<": ">", ">": "<", "≤": "≥", "≥": "≤" };

/** Whether one relation is the other with terms moved, or multiplied through by a constant. */
export function sameLink(a: Link, b: Link): Sameness {
  const mirrored = MIRRORED[b.op] ?? b.op;
  if (a.op !== b.op && a.op !== mirrored) return false;
  const asWritten = a.op === b.op && inOrder([a.left, a.right], [b.left, b.right]);
  if (asWritten || (a.op === mirrored && inOrder([a.left, a.right], [b.right, b.left]))) return true;
  const [first, second] = [binary("-", a.left, a.right), binary("-", b.left, b.right)];
  const names = unknownsOf(first, second);
  if (names.length === 0 || !"=≠<>≤≥".includes(a.op)) return false;
  const pairs = samplePoints(names)
    .map((scope) => [evaluate(first, scope), evaluate(second, scope)] as const)
    .filter((pair) => pair.every(isDefined));
  if (pairs.some(([x, y]) => (toNumber(x) === 0) !== (toNumber(y) === 0))) return false;
  const [ratio, ...others] = pairs.map(([x, y]) => divide(x, y)).filter(isDefined);
  if (ratio === undefined || others.length === 0) return undefined;
  const sign = Math.sign(toNumber(ratio));
  return others.every((other) => equal(other, ratio)) && (sign > 0 ? a.op === b.op : sign < 0 && a.op === mirrored);
}

const isSet = (tree: Tree) =>
  tree.kind === "relation" ||
  tree.kind === "list" ||
  tree.kind === "bracket" ||
  (tree.kind === "call" && tree.name === "where") ||
  (tree.kind === "binary" && "∪∩".includes(tree.op)) ||
  (tree.kind === "symbol" && "∅ℝ".includes(tree.name));

function sameSet(a: Tree, b: Tree): Sameness {
  if (a.kind === "bracket" && b.kind === "bracket" && a.open !== "{" && b.open !== "{") {
    return a.open === b.open && a.close === b.close && inOrder(a.items, b.items);
  }
  const free = [a, b].filter((tree) => tree.kind !== "call" && tree.kind !== "symbol");
  const aboutOneUnknown =
    unknownsOf(...free).length <= 1 &&
    [a, b].every((tree) => linksOf(tree).every((link) => unknownsOf(link.left, link.right).length === 1));
  const [first, second] = aboutOneUnknown && !(hasUnit(a) && hasUnit(b)) ? [regionOf(a), regionOf(b)] : [];
  if (first && second) return overlap(first, second) === "same";
  if (a.kind === "relation" && b.kind === "relation" && signsOf(a).length + signsOf(b).length === 2) {
    const matches = (some: Link[], all: Link[]) =>
      allOf(some.map((link) => anyOf(all.map((other) => sameLink(link, other)))));
    return allOf([matches(a.links, b.links), matches(b.links, a.links)]);
  }
  if (a.kind === "list" && b.kind === "list" && [a.joint, b.joint].sort().join() === "and,or") return false;
  const [some, others] = [membersOf(a), membersOf(b)];
  if (some[0] !== a || others[0] !== b) return inAnyOrder(some, others);
  if (a.kind === "binary" && b.kind === "binary") return a.op === b.op && inAnyOrder(childrenOf(a), childrenOf(b));
  return a.kind === "call" && b.kind === "call" ? a.name === b.name && inOrder(a.args, b.args) : false;
}

const MAX_MEMBERS = 50;

/** Whether two trees mean the same: values, quantities, expressions, sets, points or conditions. */
export function sameTree(first: Tree, second: Tree): Sameness {
  const [a, b] = [unwrapped(first), unwrapped(second)];
  if (toLatex(a) === toLatex(b)) return true;
  const members = Math.max(membersOf(a).length, membersOf(b).length);
  // Members are matched pair by pair, so very long lists would hold up everybody else.
  if (members > MAX_MEMBERS || linksOf(a).length * linksOf(b).length > MAX_MEMBERS ** 2) return undefined;
  if (isSet(a) || isSet(b) || members > 1) return sameSet(a, b);
  if ([a, b].some((tree) => nodesOf(tree).some((node) => node.kind === "binary" && node.op === "余"))) {
    return a.kind === "binary" && b.kind === "binary" && a.op === b.op && inOrder(childrenOf(a), childrenOf(b));
  }
  const [termsA, termsB] = [ratioTerms(a), ratioTerms(b)];
  if (termsA.length > 2 || termsB.length > 2) {
    const scaled = (terms: Tree[]) => terms.map((term) => binary("/", term, terms[0] ?? term));
    return inOrder(scaled(termsA), scaled(termsB));
  }
  return hasUnit(a) || hasUnit(b) ? sameQuantity(a, b) : identical(a, b);
}
