import Fraction from "fraction.js";
import { unitNamed } from "../reading/units.ts";
import { type BinaryOp, nodesOf, type Tree, type UnaryOp } from "../tree.ts";
import { add, divide, fallingProduct, multiply, negate, type Real, raise, subtract, toNumber } from "./real.ts";

export type Scope = {
  /** The value of each unknown. Without one, the result is NaN. */
  unknown?: (name: string) => Real | undefined;
  /** Converts quantities to their measure's base unit. Otherwise units are ignored. */
  inBaseUnits?: boolean;
};

const CONSTANTS: Record<string, number> = { π: Math.PI, e: Math.E, "∞": Number.POSITIVE_INFINITY };
const HUNDRED = new Fraction(100);
const ONE = new Fraction(1);

const float = (compute: (value: number) => number) => (value: Real) => {
  const result = compute(toNumber(value));
  // sin π and tan 90° come out as 1e-16 and 1e16.
  return Math.abs(result) < 1e-15 ? 0 : Math.abs(result) < 1e15 ? result : Number.NaN;
};

const UNARY: Record<UnaryOp, (value: Real) => Real> = {
  "-": negate,
  "±": () => Number.NaN,
  "()": (value) => value,
  "√": (value) => Math.sqrt(toNumber(value)),
  "%": (value) => divide(value, HUNDRED),
  "!": (value) => fallingProduct(value, value),
  abs: (value) => (toNumber(value) < 0 ? negate(value) : value),
  floor: (value) => (typeof value === "number" ? Math.floor(value) : value.floor()),
  sin: float(Math.sin),
  cos: float(Math.cos),
  tan: float(Math.tan),
  cot: float((angle) => 1 / Math.tan(angle)),
  arcsin: float(Math.asin),
  arccos: float(Math.acos),
  arctan: float(Math.atan),
  ln: float(Math.log),
  lg: float(Math.log10),
};

const BINARY: Partial<Record<BinaryOp, (left: Real, right: Real) => Real>> = {
  "+": add,
  又: add,
  "-": subtract,
  "×": multiply,
  "·": multiply,
  "/": divide,
  "÷": divide,
  ":": divide,
  "^": raise,
  root: (of, degree) => raise(of, divide(ONE, degree)),
  log: (of, base) => divide(UNARY.ln(of), UNARY.ln(base)),
  A: fallingProduct,
  C: (n, k) => divide(fallingProduct(n, k), fallingProduct(k, k)),
};

const inDegrees = (tree: Tree) => nodesOf(tree).some((node) => node.kind === "quantity" && node.unit === "°");

/** The value of an expression; NaN for anything else, and where it is undefined or astronomically large. */
export function evaluate(tree: Tree, scope: Scope = {}): Real {
  switch (tree.kind) {
    case "number": {
      // Fraction's own reader is exact, but slower than building the ratio directly.
      const [units = "", decimals = ""] = tree.digits.split(".");
      return new Fraction(BigInt(units + decimals), 10n ** BigInt(decimals.length));
    }
    case "symbol":
      return CONSTANTS[tree.name] ?? scope.unknown?.(tree.name) ?? Number.NaN;
    case "unary": {
      const value = evaluate(tree.of, scope);
      const isAngle = ["sin", "cos", "tan", "cot"].includes(tree.op) && inDegrees(tree.of);
      return UNARY[tree.op](isAngle ? multiply(value, Math.PI / 180) : value);
    }
    case "binary":
      // A ratio of three terms has no single value.
      if (tree.op === ":" && tree.left.kind === "binary" && tree.left.op === ":") return Number.NaN;
      return BINARY[tree.op]?.(evaluate(tree.left, scope), evaluate(tree.right, scope)) ?? Number.NaN;
    case "quantity": {
      const size = scope.inBaseUnits && unitNamed(tree.unit)?.size;
      return size ? multiply(evaluate(tree.of, scope), new Fraction(size)) : evaluate(tree.of, scope);
    }
    default:
      return Number.NaN;
  }
}

/** The value of an expression without unknowns, as a float. Units are ignored. */
export function numberOf(tree: Tree): number | undefined {
  const value = toNumber(evaluate(tree));
  return Number.isNaN(value) ? undefined : value;
}
