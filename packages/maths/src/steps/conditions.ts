import { isCondition } from "../problems/question.ts";
import { linksOf, list, relation, symbol, type Tree, transform, unknownsOf } from "../tree.ts";
import { identical } from "../values/identity.ts";
import { claimsIn, type Line, type Statement } from "./line.ts";

/** What a line says about one unknown. */
export type Condition = { line: Line; tree: Tree; discarded: boolean };

export const isEquation = (tree: Tree): boolean => linksOf(tree).every(({ op }) => op === "=");
export const isSolved = (tree: Tree): boolean =>
  linksOf(tree).every(
    ({ left, right }) => left.kind === "symbol" || right.kind === "symbol" || unknownsOf(left, right).length === 0,
  );

/** x₁ and x₂ are the roots x, when they stand alone. */
const withRootsAs = (unknown: string, tree: Tree) =>
  isSolved(tree)
    ? transform(tree, (node) =>
        node.kind === "symbol" && node.name.replace(/_\d$/, "") === unknown ? symbol(unknown) : node,
      )
    : tree;

/** "x = 10 ÷ 3 ≈ 3.3" claims only its first link about x; "x = 2 或 3" claims two values. */
function tidied(tree: Tree, unknown: string): Tree {
  if (tree.kind === "list") {
    const named = (item: Tree) =>
      isCondition(item) || unknownsOf(item).length > 0 ? tidied(item, unknown) : relation("=", symbol(unknown), item);
    return { ...tree, items: tree.items.map(named) };
  }
  if (tree.kind !== "relation") return tree;
  const links = tree.links.filter(
    ({ op, left, right }) =>
      op !== "≈" && unknownsOf(left, right).length > 0 && !(op === "=" && identical(left, right)),
  );
  return links.length > 0 ? { kind: "relation", links } : list("and", []);
}

const isSet = (tree: Tree) =>
  tree.kind === "bracket" ||
  (tree.kind === "call" && tree.name === "where") ||
  (tree.kind === "binary" && tree.op === "∪") ||
  (tree.kind === "symbol" && "∅ℝ".includes(tree.name));

/** "x₁ = 2, x₂ = 3" is one statement about the roots. */
function rootsTogether(statements: Statement[], unknown: string): Statement[] {
  const isRoot = ({ tree, discarded }: Statement) =>
    !discarded && tree.kind === "relation" && isEquation(tree) && unknownsOf(tree).join().startsWith(`${unknown}_`);
  const [first, ...others] = statements.filter(isRoot);
  if (!first) return statements;
  const tree = list(
    "or",
    [first, ...others].map((root) => root.tree),
  );
  return statements.flatMap((one) => (one === first ? [{ ...first, tree }] : others.includes(one) ? [] : [one]));
}

const WITHDRAWN = /[打写算]错了|\boops\b|\bwait,? no\b/i;

/** The conditions on one unknown, in order. With `takesSets`, a closing "无解" or "(1, 2)" counts as one. */
export function conditionsOn(unknown: string, lines: Line[], takesSets: boolean): Condition[] {
  return lines.flatMap((line, index) => {
    const next = lines[index + 1]?.statements[0];
    return rootsTogether(claimsIn(line), unknown).flatMap(({ tree: written, discarded, continues }): Condition[] => {
      if (takesSets && isSet(written) && unknownsOf(written).every((name) => name === unknown))
        return [{ line, tree: written, discarded }];
      const tree = tidied(withRootsAs(unknown, written), unknown);
      const isRewritten = continues || (next?.continues === "previous" && !isSolved(tree));
      const isAboutIt =
        unknownsOf(tree).join() === unknown && linksOf(tree).length > 0 && linksOf(tree).every(({ op }) => op !== "≠");
      return isAboutIt && !isRewritten && !WITHDRAWN.test(line.text) ? [{ line, tree, discarded }] : [];
    });
  });
}
