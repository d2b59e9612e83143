import type { AnswerCheck } from "#contracts/maths";
import { type Algebra, rewrite } from "../algebra.ts";
import { toLatex } from "../latex.ts";
import { withOneName } from "../problems/figure.ts";
import { binary, linksOf, nodesOf, number, substituted, type Tree, transform, unary, unknownsOf } from "../tree.ts";
import { evaluate, numberOf } from "../values/evaluate.ts";
import { identical } from "../values/identity.ts";
import { hasUnit, withLetterUnit } from "../values/quantity.ts";
import { isFlipped, overlap, probesOf, regionOf } from "../values/region.ts";
import { inOrder, type Sameness, sameLink, sameTree, within } from "../values/same.ts";
import { decimalPlaces, isRoundingOf } from "../values/written.ts";
import { type Claim, claimsOf, namesOf } from "./claim.ts";

export type Mark = Omit<AnswerCheck, "readAs">;

const markOf = (same: Sameness): Mark => ({ verdict: same ? "correct" : same === false ? "wrong" : "undecided" });
const wrong = (finding: Mark["finding"]): Mark => ({ verdict: "wrong", finding });
const valuesIn = (claims: Claim[]) => claims.map((claim) => claim.value);

function howItDiffers(key: Tree, given: Tree): Mark["finding"] {
  if (hasUnit(key) && identical(key, withLetterUnit(given))) return "wrong-unit";
  if (sameTree(key, unary("-", given))) return "wrong-sign";
  if (decimalPlaces(given) && isRoundingOf(given, evaluate(given), evaluate(key)) && decimalPlaces(key) === undefined)
    return "approximate";
  const [before, after] = [key, given].map((tree) => (numberOf(tree) === undefined ? regionOf(tree) : undefined));
  if (!before || !after) return undefined;
  if (isFlipped(before, after)) return "flipped-inequality";
  const differing = probesOf(before, after).filter((x) => before.has(x) !== after.has(x));
  return differing.length > 0 && differing.every((x) => before.edges.includes(x)) && overlap(before, after) !== "same"
    ? "endpoint"
    : undefined;
}

const isClock = (tree: Tree) => /^(?:[01]?\d|2[0-4]) : [0-5]\d$/.test(toLatex(tree));
const withoutConstant = (tree: Tree) =>
  transform(tree, (node) =>
    node.kind === "binary" && node.op === "+" && /^C$/i.test(toLatex(node.right)) ? node.left : node,
  );

/** Antiderivatives may differ by a constant, and by the bars in ln|x|. */
function sameAntiderivative(key: Tree, given: Tree): Sameness {
  const positive = (tree: Tree) =>
    transform(withoutConstant(tree), (node) =>
      node.kind === "unary" && node.op === "ln" ? unary("ln", unary("abs", node.of)) : node,
    );
  const difference = binary("-", positive(key), positive(given));
  const constant = substituted(difference, new Map([["x", number("0.37")]]));
  return identical(positive(key), binary("+", positive(given), constant));
}

async function compareValues(key: Tree, given: Tree, algebra: Algebra): Promise<Mark> {
  if (isClock(key) && isClock(given))
    return markOf(toLatex(key).replace(/^0/, "") === toLatex(given).replace(/^0/, ""));
  const hasConstant = (tree: Tree) => toLatex(withoutConstant(tree)) !== toLatex(tree);
  if (unknownsOf(key).includes("C") && unknownsOf(key).includes("x") && hasConstant(key)) {
    const same = sameAntiderivative(key, given);
    return same && !hasConstant(given) ? { verdict: "undecided", finding: "not-final" } : markOf(same);
  }
  const same = sameTree(key, given);
  if (same === false) return wrong(howItDiffers(key, given));
  const isExpression = (tree: Tree) =>
    nodesOf(tree).every((node) => node.kind !== "relation" && node.kind !== "bracket" && node.kind !== "list");
  if (same || !isExpression(key) || !isExpression(given)) return markOf(same);
  const difference = await rewrite(algebra, "simplify", binary("-", key, given));
  if (!difference) return markOf(undefined);
  // A difference that merely failed to simplify proves nothing.
  const isSettled = nodesOf(difference).every((node) => node.kind !== "unary" || ["-", "()", "√"].includes(node.op));
  return markOf(
    toLatex(difference) === "0" ||
      (isSettled && unknownsOf(difference).every((name) => name === "i") ? false : undefined),
  );
}

function compareRoots(keys: Tree[], givens: Tree[]): Mark {
  const [allFound, noneExtra] = [within(keys, givens), within(givens, keys)];
  if (allFound === undefined || noneExtra === undefined || allFound === noneExtra) return markOf(allFound && noneExtra);
  return wrong(allFound ? "extra-root" : "missing-root");
}

/** "x = 1, y = 2" against the same in any order, "(1, 2)" or "1, 2". */
function compareSystems(keys: Claim[], givens: Claim[]): Mark {
  const byName = (claims: Claim[]) => valuesIn(claims.toSorted((a, b) => (a.name ?? "").localeCompare(b.name ?? "")));
  const [keyNames, givenNames] = [namesOf(keys).sort().join(), namesOf(givens).sort().join()];
  if (keyNames && givenNames && keyNames !== givenNames) {
    const isPart = givens.every((given) =>
      keys.some((key) => key.name === given.name && sameTree(key.value, given.value)),
    );
    return isPart ? { verdict: "undecided", finding: "not-final" } : markOf(false);
  }
  const spread = (claims: Claim[]) =>
    byName(claims).flatMap((value) => (value.kind === "bracket" && claims.length === 1 ? value.items : [value]));
  return markOf(inOrder(spread(keys), spread(givens)));
}

const isSolvedForm = (tree: Tree) =>
  linksOf(tree).every(({ left, right }) => left.kind === "symbol" || right.kind === "symbol");

/** `anyOrder` says that a bare list such as "2, 3" is a set of roots rather than one value for each blank. */
export async function compareTrees(keyTree: Tree, givenTree: Tree, anyOrder: boolean, algebra: Algebra): Promise<Mark> {
  const [key, given] = [withOneName(keyTree), withOneName(givenTree)];
  const [[keyLink, ...moreKeys], [givenLink, ...moreGivens]] = [linksOf(key), linksOf(given)];
  if (
    key.kind === "relation" &&
    given.kind === "relation" &&
    keyLink &&
    givenLink &&
    moreKeys.length + moreGivens.length === 0
  ) {
    // An equation that is itself the answer, such as that of a line, may be rearranged but not swapped for another.
    const isEquation =
      unknownsOf(key).length > 1 || (unknownsOf(key).length === 1 && !isSolvedForm(key) && keyLink.op === "=");
    const same = isEquation && sameLink(keyLink, givenLink);
    if (same || (isEquation && !isSolvedForm(key))) return markOf(same);
  }
  const [keys, givens] = [claimsOf(key), claimsOf(given)];
  const [keyNames, givenNames] = [namesOf(keys), namesOf(givens)];
  if (keyNames.length > 1 || (givenNames.length > 1 && givenNames.length === givens.length))
    return compareSystems(keys, givens);
  const [[onlyKey], [onlyGiven]] = [valuesIn(keys), valuesIn(givens)];
  if (!onlyKey || !onlyGiven) return markOf(undefined);
  if (keyNames[0] && givenNames[0] && keyNames[0] !== givenNames[0]) {
    // y and f(x) name the same thing; x = 1 and y = 1 are different lines.
    if (![keyNames[0], givenNames[0]].some((name) => /[('_]/.test(name)))
      return markOf(sameTree(onlyKey, onlyGiven) && !/^[xy]{2}$/.test(keyNames[0] + givenNames[0]) ? undefined : false);
  }
  if (!isSolvedForm(given) && isSolvedForm(key) && onlyGiven.kind === "relation" && unknownsOf(given).length === 1) {
    return sameTree(key, given) ? { verdict: "undecided", finding: "not-final" } : markOf(sameTree(key, given));
  }
  if (keys.length === 1 && givens.length === 1) return compareValues(onlyKey, onlyGiven, algebra);
  if (
    [onlyKey, onlyGiven].some(
      (value) =>
        value.kind === "relation" ||
        value.kind === "list" ||
        value.kind === "call" ||
        (value.kind === "binary" && value.op === "∪"),
    )
  ) {
    return compareValues(key, given, algebra);
  }
  const isBareList =
    key.kind === "list" &&
    key.joint === "," &&
    keyNames.length + givenNames.length === 0 &&
    given.kind === "list" &&
    given.joint === ",";
  const asRoots = compareRoots(valuesIn(keys), valuesIn(givens));
  // Where a set is wanted, "1 或 3" has its members but has not yet made a set of them.
  const isUngathered =
    key.kind === "bracket" && given.kind === "list" && given.joint === "or" && givenNames.length === 0;
  if (isUngathered && asRoots.verdict === "correct") return { verdict: "undecided", finding: "not-final" };
  if (!isBareList || anyOrder)
    return keys.length === 1 && keyNames.length === 0 && !anyOrder && asRoots.finding
      ? wrong("several-answers")
      : asRoots;
  if (inOrder(valuesIn(keys), valuesIn(givens))) return markOf(true);
  return asRoots.verdict === "correct" ? markOf(keys.length === givens.length ? undefined : false) : markOf(false);
}
