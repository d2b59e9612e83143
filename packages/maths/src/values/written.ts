import Fraction from "fraction.js";
import { binary, number, type Tree, unary } from "../tree.ts";
import { type Real, toNumber } from "./real.ts";

/** A rational number in lowest terms; as a decimal if that is wanted and it ends. */
export function written(value: Fraction, style: "fraction" | "decimal" = "fraction"): Tree {
  const size = value.abs();
  const isDecimal = size.d === 1n || (style === "decimal" && 10n ** 12n % size.d === 0n);
  const tree = isDecimal ? number(size.toString()) : binary("/", number(size.n), number(size.d));
  return value.s < 0n ? unary("-", tree) : tree;
}

/** Rounds half away from zero, as schools do. */
export function rounded(value: Real, places: number): Fraction {
  const exact = typeof value === "number" ? new Fraction(BigInt(Math.round(value * 1e12)), 10n ** 12n) : value;
  return exact
    .abs()
    .round(places)
    .mul(Math.sign(toNumber(value)));
}

export const decimalPlaces = (tree: Tree): number | undefined => {
  if (tree.kind === "number") return tree.digits.split(".")[1]?.length ?? 0;
  if (tree.kind === "quantity" || (tree.kind === "unary" && ["-", "()"].includes(tree.op)))
    return decimalPlaces(tree.of);
  const places = tree.kind === "unary" && tree.op === "%" ? decimalPlaces(tree.of) : undefined;
  return places === undefined ? undefined : places + 2;
};

/** Whether a decimal is `value` rounded, or cut off, at its own last place. */
export function isRoundingOf(decimal: Tree, shown: Real, value: Real): boolean {
  const places = decimalPlaces(decimal);
  return places !== undefined && Math.abs(toNumber(shown) - toNumber(value)) < 10 ** -places * (1 - 1e-9);
}
