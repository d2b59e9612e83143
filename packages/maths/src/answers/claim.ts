import { toLatex } from "../latex.ts";
import { withOneName } from "../problems/figure.ts";
import { childrenOf, type Tree, unknownsOf } from "../tree.ts";
import { membersOf } from "../values/same.ts";

/** One value that an answer puts forward, with the name it gives it: the 3 of "x₁ = 1 + 2 = 3". */
export type Claim = { name?: string; value: Tree };

// P(A) is read as a product, but it only names a value.
const CHANCE = /^[PE]\\left\([^()]*\)$/;

function nameOf(tree: Tree): string | undefined {
  if (tree.kind === "call") return tree.name === "where" ? undefined : toLatex(tree);
  if (tree.kind === "binary" && CHANCE.test(toLatex(tree))) return toLatex(tree);
  const isName = tree.kind === "symbol" && unknownsOf(tree).length > 0;
  return isName
    ? toLatex(withOneName(tree))
        .replace(/^([xyXYtz])_\{\d\}$/, "$1")
        .replace(/^[XY]$/, (letter) => letter.toLowerCase())
    : undefined;
}

function claimOf(tree: Tree): Claim {
  if (tree.kind !== "relation") return { value: tree };
  const sides = childrenOf(tree);
  const [first = tree, last = tree] = [sides[0], sides.at(-1)];
  if (!tree.links.every(({ op }) => op === "=" || op === "≈")) return { value: tree };
  // "S = ab = 12" is a formula and its value, but "x = 8y = 10" is two equations run together.
  if (
    sides
      .slice(1, -1)
      .some(
        (side) =>
          side.kind === "binary" &&
          side.op === "·" &&
          side.left.kind === "number" &&
          /^[xyz]$/.test(toLatex(side.right)) &&
          /^[xyz]$/.test(toLatex(first)),
      )
  )
    return { value: tree };
  const name = nameOf(first);
  if (name && !unknownsOf(last).some((unknown) => toLatex(first) === unknown)) return { name, value: last };
  if (nameOf(last) && unknownsOf(first).length === 0) return { name: nameOf(last), value: first };
  return { value: unknownsOf(tree).length === 0 ? last : tree };
}

/** "x = ±2" makes two claims. A condition such as "x > 1 且 x < 3" stays whole. */
export function claimsOf(tree: Tree): Claim[] {
  const isAlternativeSystems =
    tree.kind === "list" &&
    tree.joint !== "and" &&
    tree.items.some((item) => item.kind === "list" && item.joint === "and");
  const claims = (isAlternativeSystems ? [] : membersOf(tree))
    .map(claimOf)
    .flatMap(({ name, value }) => membersOf(value).map((member) => ({ name, value: member })));
  if (claims.length === 0 || claims.some(({ value }) => value.kind === "relation")) return [{ value: tree }];
  // In "x = 2 或 3" the name carries over.
  const names = new Set(claims.flatMap((claim) => claim.name ?? []));
  return names.size === 1 ? claims.map(({ value }) => ({ name: [...names][0], value })) : claims;
}

export const namesOf = (claims: Claim[]): string[] => [...new Set(claims.flatMap((claim) => claim.name ?? []))];
