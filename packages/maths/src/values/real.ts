import Fraction from "fraction.js";

/** Exact while it is rational and of a sensible size, else a float. NaN means undefined, or too large to tell. */
export type Real = Fraction | number;

// Fractions get far less room than integers, because each operation on them runs Euclid's algorithm.
const MAX_INTEGER_BITS = 16_384;
const MAX_FRACTION_BITS = 768;
const TOLERANCE = 1e-12;

const bitsOf = ({ n, d }: Fraction) => (n + d).toString(16).length * 4;

const roomFor = (...values: Fraction[]) => (values.every(({ d }) => d === 1n) ? MAX_INTEGER_BITS : MAX_FRACTION_BITS);

export function toNumber(value: Real): number {
  if (typeof value === "number") return value;
  // Numerator and denominator may each overflow a float although their ratio does not.
  const shift = BigInt(Math.max(0, value.d.toString(16).length * 4 - 1000));
  return Number(value.s * (value.n >> shift)) / Number(value.d >> shift);
}

const finite = (value: number) => (Number.isFinite(value) ? value : Number.NaN);

function arithmetic(exact: (a: Fraction, b: Fraction) => Real, float: (a: number, b: number) => number) {
  return (a: Real, b: Real): Real =>
    typeof a === "number" || typeof b === "number" || bitsOf(a) + bitsOf(b) > 2 * roomFor(a, b)
      ? float(toNumber(a), toNumber(b))
      : exact(a, b);
}

/** Floats that cancel leave rounding noise, which must not pass for a small number. */
const floatSum = (a: number, b: number) => (Number.isFinite(a) && Math.abs(a + b) < 1e-14 * Math.abs(a) ? 0 : a + b);

export const add = arithmetic((a, b) => a.add(b), floatSum);
export const subtract = arithmetic(
  (a, b) => a.sub(b),
  (a, b) => floatSum(a, -b),
);
export const multiply = arithmetic(
  (a, b) => a.mul(b),
  (a, b) => finite(a * b),
);
export const divide = arithmetic(
  (a, b) => (b.n === 0n ? Number.NaN : a.div(b)),
  (a, b) => finite(a / b),
);
export const negate = (value: Real): Real => (typeof value === "number" ? -value : value.neg());

export function raise(base: Real, exponent: Real): Real {
  const [b, e] = [toNumber(base), toNumber(exponent)];
  if (Number.isNaN(b + e) || (b === 0 && e <= 0)) return Number.NaN;
  const rational = typeof exponent !== "number";
  if (
    rational &&
    typeof base !== "number" &&
    exponent.d === 1n &&
    (Math.abs(b) === 1 || (bitsOf(base) - 3) * Math.abs(e) <= roomFor(base))
  ) {
    return base.pow(exponent) ?? Number.NaN;
  }
  const oddRoot = b < 0 && rational && exponent.d % 2n === 1n;
  const result = oddRoot ? (-b) ** e * (exponent.n % 2n === 0n ? 1 : -1) : b ** e;
  return result === 0 && b !== 0 ? Number.NaN : finite(result);
}

/** n × (n − 1) × … with `count` factors. */
export function fallingProduct(n: Real, count: Real): Real {
  const [top, factors] = [toNumber(n), toNumber(count)];
  if (!Number.isSafeInteger(top) || !Number.isInteger(factors) || factors < 0 || factors > 500) return Number.NaN;
  let product = 1n;
  for (let index = 0; index < factors; index++) product *= BigInt(top - index);
  return new Fraction(product);
}

export const isDefined = (value: Real): boolean => typeof value !== "number" || !Number.isNaN(value);

export function equal(a: Real, b: Real): boolean {
  if (typeof a !== "number" && typeof b !== "number") return a.equals(b);
  const [x, y] = [toNumber(a), toNumber(b)];
  return x === y || (Number.isFinite(x - y) && Math.abs(x - y) <= TOLERANCE * Math.max(Math.abs(x), Math.abs(y)));
}
