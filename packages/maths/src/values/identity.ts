import Fraction from "fraction.js";
import { type Tree, unknownsOf } from "../tree.ts";
import { evaluate, type Scope } from "./evaluate.ts";
import { equal, isDefined } from "./real.ts";

const SCALES = [1, -1, 3, 0.2, -4, 11, -0.3, 40, -17];
const ENOUGH_POINTS = 2;

/** Unremarkable rational points of both signs and many sizes, the same on every run. */
export function samplePoints(names: string[]): Scope[] {
  if (names.length === 0) return [{}];
  return SCALES.map((scale, round) => ({
    unknown(name) {
      const index = names.indexOf(name);
      const flipped = round > 3 && (round + index) % 3 === 0;
      return new Fraction(
        Math.round((flipped ? -scale : scale) * (700 + (((index + 1) ** 2 * 389 + round * (index + 2) * 151) % 997))),
        1009,
      );
    },
  }));
}

/** Whether two expressions agree wherever both are defined; undefined if they could not be evaluated. */
export function identical(a: Tree, b: Tree): boolean | undefined {
  const names = unknownsOf(a, b);
  let agreed = 0;
  for (const scope of samplePoints(names)) {
    const [x, y] = [evaluate(a, scope), evaluate(b, scope)];
    if (!isDefined(x) || !isDefined(y)) continue;
    // Only the algebra system knows that i is not just another letter.
    if (!equal(x, y)) return names.includes("i") ? undefined : false;
    agreed++;
  }
  return agreed >= (names.length === 0 ? 1 : ENOUGH_POINTS) ? true : undefined;
}
