import { toLatex } from "../latex.ts";
import {
  binary,
  type Link,
  linksOf,
  nodesOf,
  number,
  signsOf,
  type Tree,
  transform,
  unknownsOf,
  unwrapped,
} from "../tree.ts";
import { evaluate, numberOf } from "../values/evaluate.ts";
import { identical } from "../values/identity.ts";
import { hasUnit, sameQuantity } from "../values/quantity.ts";
import { equal, isDefined, toNumber } from "../values/real.ts";
import { decimalPlaces, isRoundingOf } from "../values/written.ts";
import { diagnose } from "./diagnose.ts";
import type { Line } from "./line.ts";
import { emptyReview, faulted, type Review, type Working } from "./review.ts";

const some = (tree: Tree, test: (node: Tree) => boolean) => nodesOf(tree).some(test);
const isLoneValue = (tree: Tree) => decimalPlaces(tree) !== undefined;
const withoutPercent = (tree: Tree) =>
  transform(tree, (node) => (node.kind === "unary" && node.op === "%" ? node.of : node));

/** The operands with which a run-on line such as "3 + 4 = 7 × 2 = 14" might have begun. */
const openings = (tree: Tree): Tree[] => (tree.kind === "binary" ? [tree.left, ...openings(tree.left)] : []);

/** "40 + 20% = 48", as a calculator has it. */
function addsAPercentage(sum: Tree, result: Tree): boolean {
  if (sum.kind !== "binary" || !"+-".includes(sum.op) || sum.right.kind !== "unary" || sum.right.op !== "%")
    return false;
  return identical(binary(sum.op, sum.left, binary("×", sum.left, sum.right)), result) === true;
}

/** The shorthand of word problems: units converted in passing, 0.25 × 100 = 25%, 17 ÷ 5 = 3 buses. */
function holdsLoosely({ left, right }: Link, line: Line): boolean {
  if (equal(evaluate(withoutPercent(left)), evaluate(withoutPercent(right)))) return true;
  if (
    equal(evaluate(left), evaluate(withoutPercent(right))) ||
    equal(evaluate(left, { inBaseUnits: true }), evaluate(right, { inBaseUnits: true }))
  )
    return true;
  if (addsAPercentage(left, right)) return true;
  const [value, shown] = [evaluate(left), evaluate(right)];
  const isWhole = decimalPlaces(right) === 0;
  if (isRoundingOf(right, shown, value) && (!isWhole || line.isProse || /[(（]\D+[)）]/.test(line.text))) return true;
  if (
    /thousand|[mb]illion|[万亿]/.test(line.text) &&
    [1e3, 1e4, 1e6, 1e8, 1e9].some((scale) => equal(toNumber(value) * scale, toNumber(shown)))
  )
    return true;
  if (!line.isProse) return false;
  // "2 × 30 = 1 hour", "50 × 4 = $2".
  const isConverted =
    (hasUnit(right) || /[$¢]|cent/.test(line.text)) &&
    [60, 100, 1000, 12, 24, 7].some((factor) => equal(toNumber(value), toNumber(shown) * factor));
  return (
    isConverted &&
    /minute|second|cent|¢|inch|gram|met(?:er|re)|hour|month|day|分|秒|厘米|克/.test(line.text.replace(/=[^=]*$/, ""))
  );
}

/** Whether one equals sign between numbers holds; undefined if it says nothing that can be checked. */
export function holds(link: Link, line: Line, isChained: boolean): boolean | undefined {
  const { left, right } = link;
  if (right.kind === "binary" && right.op === "余") {
    const division = unwrapped(left);
    if (division.kind !== "binary" || !"÷/".includes(division.op)) return undefined;
    const restored = binary("+", binary("×", right.left, division.right), right.right);
    return identical(division.left, restored) && (numberOf(right.right) ?? 0) < (numberOf(division.right) ?? 0);
  }
  const [value, shown] = [evaluate(left), evaluate(right)];
  if (!isDefined(value) || !isDefined(shown)) return undefined;
  if (equal(value, shown) && !(isLoneValue(left) && hasUnit(left) && hasUnit(right))) return true;
  // "3 pens = 6" and "8:00 − 7:50" are not equations between numbers.
  // Nor are "10% = 6" and "5 = 3" in a table of amounts that go together.
  const isPercentage = left.kind === "unary" && left.op === "%" && toNumber(shown) >= 1 && toNumber(value) <= 1;
  if (right.kind === "number" && (isPercentage || (left.kind === "number" && link.op === "="))) return undefined;
  if (isLoneValue(left) && isLoneValue(right) && (line.isProse || left.kind === "quantity")) {
    return hasUnit(left) && hasUnit(right) && !line.isProse ? sameQuantity(left, right) : undefined;
  }
  const hasColon = /\d:\d\d|\d ?[ap]\.?m\b/i.test(line.text) || (line.isProse && toLatex(left).includes(":"));
  if (hasColon && !/比|ratio/.test(line.text)) return undefined;
  if (link.op === "≈")
    return Math.abs(toNumber(value) - toNumber(shown)) <= Math.max(1, Math.abs(toNumber(value)) / 4) || undefined;
  if (holdsLoosely(link, line)) return true;
  if (
    some(left, (node) => node.kind === "symbol") &&
    identical(
      transform(left, (node) => (toLatex(node) === "\\pi" ? number("3.14") : node)),
      right,
    )
  )
    return true;
  if ((isChained || line.isProse) && openings(right).some((opening) => identical(left, opening))) return true;
  // In a sentence, "2 days = 5 + 5" gives a sum its label, and "4/7 is equal to 24" names a share.
  const isShare = left.kind === "binary" && left.op === "/" && toNumber(value) < 1 && toNumber(shown) > 1;
  return line.isProse && (isLoneValue(left) || isShare) ? undefined : false;
}

const ORDERS: Partial<Record<Link["op"], (a: number, b: number) => boolean>> = {
  "<": (a, b) => a < b,
  ">": (a, b) => a > b,
  "≤": (a, b) => a <= b,
  "≥": (a, b) => a >= b,
};

/** Checks every equals sign that has only numbers on both sides. */
export function reviewSums({ lines }: Working): Review {
  const review = emptyReview();
  for (const line of lines) {
    // A contradiction may be the very point: "0 = 3, so there is no solution".
    if (/不成立|矛盾|无解|不[符合对]|舍|\b(?:no solution|contradict|impossible|false|not true)/i.test(line.text))
      continue;
    for (const { tree, openLeft, openRight } of line.statements) {
      const links = linksOf(tree);
      for (const [index, link] of links.entries()) {
        if (unknownsOf(link.left, link.right).length > 0) continue;
        const readings = signsOf({ kind: "relation", links: [link] }).flatMap(linksOf);
        const order =
          !line.isProse &&
          !hasUnit(tree) &&
          ORDERS[link.op]?.(numberOf(link.left) ?? Number.NaN, numberOf(link.right) ?? Number.NaN);
        const results = "=≈".includes(link.op)
          ? readings.map((reading) => holds(reading, line, index < links.length - 1))
          : [order || undefined];
        const isOpen = (openLeft && index === 0) || (openRight && index === links.length - 1);
        if (results.includes(true)) review.confirmed.push(line);
        else if (results.includes(false) && !isOpen)
          return faulted(review, line, diagnose(link.left, link.right, identical));
      }
    }
  }
  return review;
}
