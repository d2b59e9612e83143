import Fraction from "fraction.js";
import { toLatex } from "../latex.ts";
import { FACTORING } from "../problems/expressions.ts";
import type { Question } from "../problems/question.ts";
import { childrenOf, nodesOf, type Tree, unknownsOf, unwrapped, valuesOf } from "../tree.ts";
import { numberOf } from "../values/evaluate.ts";

type Binary = Tree & { kind: "binary" };
const has = (tree: Tree, test: (node: Binary) => boolean) =>
  nodesOf(tree).some((node) => node.kind === "binary" && test(node));
const isSum = (tree: Tree) => tree.kind === "binary" && "+-".includes(tree.op);
const isPlain = (tree: Tree) =>
  nodesOf(tree).every(
    (node) =>
      node.kind !== "symbol" && node.kind !== "call" && (node.kind !== "unary" || ["-", "()", "%"].includes(node.op)),
  );

function termsOf(tree: Tree): Tree[] {
  const inner = unwrapped(tree);
  return isSum(inner) ? childrenOf(inner).flatMap(termsOf) : [inner];
}

/** How many factors with an unknown a product has, counting (x+1)² as two. */
function factorCount(written: Tree): number {
  const tree = unwrapped(written);
  if (unknownsOf(tree).length === 0) return 0;
  if (tree.kind === "unary" && tree.op === "-") return factorCount(tree.of);
  if (tree.kind !== "binary" || isSum(tree)) return 1;
  return tree.op === "^"
    ? factorCount(tree.left) * (numberOf(tree.right) ?? 1)
    : factorCount(tree.left) + factorCount(tree.right);
}

function canBeReduced({ op, left, right }: Binary): boolean {
  const [top = 0.5, bottom = 0.5] = [left, right].map(numberOf);
  if (!"/:".includes(op) || !isPlain(left) || !isPlain(right)) return false;
  return (
    !Number.isSafeInteger(top) ||
    !Number.isSafeInteger(bottom) ||
    bottom === 0 ||
    new Fraction(top, bottom).d !== BigInt(Math.abs(bottom))
  );
}

/** √8, and a root in a denominator. */
function hasLooseRoot(tree: Tree): boolean {
  const radicands = (inside: Tree) =>
    nodesOf(inside).flatMap((node) => (node.kind === "unary" && node.op === "√" ? (numberOf(node.of) ?? []) : []));
  const hasSquareFactor = (value: number) =>
    Array.from({ length: 30 }, (_, index) => (index + 2) ** 2).some((square) => value % square === 0);
  return (
    radicands(tree).some((value) => !Number.isInteger(value) || hasSquareFactor(value)) ||
    has(tree, ({ op, right }) => op === "/" && radicands(right).length > 0)
  );
}

const isWholeQuotient = (node: Binary) => node.op === "/" && Number.isInteger(numberOf(node));
const isUnworked = (tree: Tree) =>
  has(
    tree,
    (node) =>
      ("+-×÷·^".includes(node.op) || isWholeQuotient(node)) &&
      isPlain(node) &&
      !/^[\d.]+ \\times 10\^|^10\^/.test(toLatex(node)),
  );
const hasCalculus = (tree: Tree) =>
  nodesOf(tree).some((node) => node.kind === "call" && ["∫", "lim", "d", "∑"].includes(node.name));
const hasBracketedSum = (tree: Tree) =>
  has(
    tree,
    ({ op, left, right }) =>
      ("×·^".includes(op) && [left, right].map(unwrapped).some(isSum)) || (op === "-" && isSum(unwrapped(right))),
  );
const longest = (tree: Tree) => Math.max(...valuesOf(tree).map((value) => termsOf(value).length));

/** Whether a right value still has work left in it. The key sets the standard: what it leaves undone, the pupil may. */
export function isUnfinished(key: Tree, given: Tree, { text }: Question): boolean {
  const onlyGiven = (test: (tree: Tree) => boolean) => test(given) && !test(key);
  if (FACTORING.test(text) && !/方程|因式分解法|solve/i.test(text)) return factorCount(given) < factorCount(key);
  if (onlyGiven(isUnworked) || onlyGiven(hasCalculus)) return true;
  if (unknownsOf(key).length === 0 && valuesOf(key).every(isPlain) && !valuesOf(given).every(isPlain))
    return unknownsOf(given).length === 0;
  if (/科学[记计]数法|scientific notation/i.test(text)) return !/^-?[1-9](?:\.\d+)? \\times 10\^/.test(toLatex(given));
  if (/[化写改][成为作]小数|用小数表示|as a decimal/i.test(text)) return has(given, ({ op }) => op === "/");
  if (
    /[化写改][成为作](?:最简|假|带)?分数|用分数表示|as a fraction/i.test(text) &&
    onlyGiven((tree) => /[.%]/.test(toLatex(tree)))
  )
    return true;
  if (/[化写改][成为作]百分数|as a percent/i.test(text)) return onlyGiven((tree) => !toLatex(tree).includes("%"));
  if (
    /化简|最简|约分|有理化|simplif|simplest|lowest terms/i.test(text) &&
    (onlyGiven((tree) => has(tree, canBeReduced)) || onlyGiven(hasLooseRoot))
  )
    return true;
  if (!/化简|展开|去括号|合并|计算|simplif|expand/i.test(text) || unknownsOf(key).length === 0) return false;
  const isPolynomial = !has(key, ({ op, right }) => op === "/" && unknownsOf(right).length > 0);
  return isPolynomial
    ? onlyGiven(hasBracketedSum) || longest(given) > longest(key) || nodesOf(given).length > 2 * nodesOf(key).length + 4
    : nodesOf(given).length > nodesOf(key).length + 6;
}

const outline = (tree: Tree) => toLatex(tree).replace(/\\left|\\right|\\times|\\cdot|[\s()]/g, "");

/** Whether the answer is a formula of the problem itself, copied out. */
export function isRestated(key: Tree, given: Tree, { formulas }: Question): boolean {
  const isCompound = nodesOf(given).length > 2;
  return (
    isCompound &&
    !valuesOf(key)
      .concat(key)
      .some((part) => outline(part) === outline(given)) &&
    formulas.some(({ tree }) => outline(tree) === outline(given))
  );
}
