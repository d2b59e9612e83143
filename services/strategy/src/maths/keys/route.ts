import type { Operator } from "../listening/ideas.ts";

/** A calculation over a story's numbers. A leaf is the position of a number in the story. */
export type Route = number | { operator: Operator; left: Route; right: Route };

export interface RouteStep {
  left: number;
  operator: Operator;
  right: number;
  result: number;
}

const APPLY: Record<Operator, (a: number, b: number) => number> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
};
const OPERATORS = Object.keys(APPLY) as Operator[];

export const isClose = (a: number, b: number): boolean =>
  Math.abs(a - b) <= 1e-9 * Math.max(1, Math.abs(a), Math.abs(b));

export function follow(route: Route, numbers: number[]): { value: number; steps: RouteStep[] } {
  if (typeof route === "number") return { value: numbers[route] ?? Number.NaN, steps: [] };
  const [left, right] = [follow(route.left, numbers), follow(route.right, numbers)];
  const value = APPLY[route.operator](left.value, right.value);
  const step = { left: left.value, operator: route.operator, right: right.value, result: value };
  return { value, steps: [...left.steps, ...right.steps, step] };
}

function* routesOver(pieces: Route[]): Generator<Route> {
  if (pieces.length === 1) yield* pieces;
  for (const [i, left] of pieces.entries()) {
    for (const [j, right] of pieces.entries()) {
      const rest = pieces.filter((_, k) => k !== i && k !== j);
      const operators = i === j ? [] : OPERATORS.filter((sign) => i < j || sign === "-" || sign === "/");
      for (const operator of operators) yield* routesOver([{ operator, left, right }, ...rest]);
    }
  }
}

/** Whether a child could take these steps: nothing negative, and no fractions in a story of whole numbers. */
export function isNatural(steps: RouteStep[], numbers: number[]): boolean {
  const isWhole = [...numbers, steps.at(-1)?.result].every(Number.isInteger);
  return steps.every(({ result }) => result > 0 && Number.isFinite(result) && (!isWhole || Number.isInteger(result)));
}

// With more numbers than this, some calculation reaches almost any key by chance.
const MOST_NUMBERS = 4;
const UNRELATED_NUMBERS = [Math.PI, Math.E * 3, Math.SQRT2 * 11, Math.LN2 * 41];

export const reaches = (key: number, numbers: number[]): boolean =>
  numbers.length > 1 &&
  [...routesOver(numbers.map((_, position) => position))].some((route) => isClose(follow(route, numbers).value, key));

/**
 * Finds how a story's key follows from its numbers, each used once. It returns the arrangements of a single
 * calculation, or nothing if different calculations reach the key, since all but one would then be coincidences.
 */
export function routesTo(key: number, numbers: number[]): Route[] {
  if (numbers.length < 2 || numbers.length > MOST_NUMBERS) return [];
  const found = [...routesOver(numbers.map((_, position) => position))].filter((route) => {
    const { value, steps } = follow(route, numbers);
    return isClose(value, key) && isNatural(steps, numbers);
  });
  const [first, ...others] = found.map((route) => follow(route, UNRELATED_NUMBERS).value);
  return first !== undefined && others.every((other) => isClose(other, first)) ? found : [];
}

/** Whether some calculation from the numbers to the key, perhaps a coincidence, passes through a value. */
export const mayPassThrough = (value: number, key: number, numbers: number[]): boolean =>
  numbers.length <= MOST_NUMBERS &&
  [...routesOver(numbers.map((_, position) => position))]
    .map((route) => follow(route, numbers))
    .some(
      (end) =>
        isClose(end.value, key) &&
        isNatural(end.steps, numbers) &&
        end.steps.some(({ result }) => isClose(result, value)),
    );

/** Whether a value is met in the same calculation with one operation swapped for another. */
export function isWrongOperation(value: number, route: Route, numbers: number[]): boolean {
  const variants = (node: Route): Route[] =>
    typeof node === "number"
      ? []
      : [
          ...OPERATORS.filter((sign) => sign !== node.operator).map((operator) => ({ ...node, operator })),
          ...variants(node.left).map((left) => ({ ...node, left })),
          ...variants(node.right).map((right) => ({ ...node, right })),
        ];
  const isOnTheRoute = follow(route, numbers).steps.some(({ result }) => isClose(result, value));
  return (
    !isOnTheRoute &&
    variants(route).some((variant) => follow(variant, numbers).steps.some(({ result }) => isClose(result, value)))
  );
}

/** The positions of the two numbers that the route combines first. */
export function firstPair(route: Route): [number, number] | undefined {
  if (typeof route === "number") return undefined;
  const { left, right } = route;
  return typeof left === "number" && typeof right === "number" ? [left, right] : (firstPair(left) ?? firstPair(right));
}
