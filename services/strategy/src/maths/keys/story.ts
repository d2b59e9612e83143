import { type Found, numberOf, type Topic } from "#maths";
import { isWrittenValue } from "../guard/scene.ts";
import type { Operator } from "../listening/ideas.ts";
import { clausesOf, mathsIn } from "../statement.ts";
import type { Worked } from "../teaching/topics.ts";
import { firstPair, follow, isClose, isNatural, type Route, type RouteStep, reaches, routesTo } from "./route.ts";

/** A word problem whose key follows from its own numbers in just one way, which lets it be taught with no model. */
export interface Story {
  text: string;
  mentions: Found[];
  numbers: number[];
  /** Arrangements of the one calculation, the most natural first. */
  routes: [Route, ...Route[]];
}

const leavesOf = (route: Route): number[] =>
  typeof route === "number" ? [route] : [...leavesOf(route.left), ...leavesOf(route.right)];

/** How far a route strays from taking the numbers in the order that the story tells them. */
const disorder = (route: Route) =>
  leavesOf(route).reduce((sum, leaf, at) => sum + Math.abs(leaf - at), 0) * 10 + Math.min(...(firstPair(route) ?? [0]));

// In these, the stated numbers are the whole story. Elsewhere a formula or a conversion hides some, and a calculation
// that reaches the key without them is a coincidence.
const PLAIN_TOPICS: Topic[] = ["compare", "parts", "times", "groups", "general", "work", "speed"];
const NEEDS_MORE_THAN_ARITHMETIC =
  /最[多少大小]|至[少多]|保证|大?约|[脚腿轮]|[周月年]|星期|\b(?:least|most|about|legs|wheels|week|month|year)/i;

export function storyOf(text: string, topic: Topic, key: number): Story | undefined {
  if (!PLAIN_TOPICS.includes(topic) || NEEDS_MORE_THAN_ARITHMETIC.test(text.replace(/年级/g, ""))) return undefined;
  const found = mathsIn(text) ?? [];
  // "A book" (一本书) and a school year are no amounts. Any other number in words may be one that the route would miss.
  const isAmount = ({ tree, end }: Found) => numberOf(tree) !== 1 && !text.startsWith("年级", end);
  if (found.some((mention) => mention.spelled && isAmount(mention))) return undefined;
  const mentions = found.filter(({ text }) => /\d/.test(text));
  if (!mentions.every(({ tree, whole }) => whole && isWrittenValue(tree))) return undefined;
  const numbers = mentions.map(({ tree }) => numberOf(tree) ?? Number.NaN);
  const [first, ...others] = routesTo(key, numbers).sort((a, b) => disorder(a) - disorder(b));
  const hasSpareNumber = () => numbers.some((_, spare) => reaches(key, numbers.toSpliced(spare, 1)));
  return first === undefined || hasSpareNumber() ? undefined : { text, mentions, numbers, routes: [first, ...others] };
}

export const operatorsOf = ({ routes, numbers }: Story): Operator[] =>
  follow(routes[0], numbers).steps.map(({ operator }) => operator);

/** Whether a value is met on the way to the key, by any arrangement. */
export const isOnTheWay = (value: number, { routes, numbers }: Story): boolean =>
  routes.some((route) =>
    follow(route, numbers)
      .steps.slice(0, -1)
      .some(({ result }) => isClose(result, value)),
  );

/** The two clauses that the first step of a longer calculation draws on. */
export function firstClauses({ routes, mentions, text }: Story): [string, string] | undefined {
  const clauseAt = (position: number) => {
    const start = mentions[position]?.start ?? 0;
    return clausesOf(text)[clausesOf(text.slice(0, start + 1)).length - 1];
  };
  const [first, second] = (firstPair(routes[0]) ?? []).toSorted().map(clauseAt);
  return mentions.length > 2 && first && second && first !== second ? [first, second] : undefined;
}

const SIGNS: Record<Operator, string> = { "+": "+", "-": "-", "*": "\\times ", "/": "\\div " };
const written = ({ left, operator, right, result }: RouteStep) => `$${left}${SIGNS[operator]}${right}=${result}$`;

const MOST_TRIES = 2000;

/**
 * The same story with other numbers, worked by the same route. The numbers keep their order of size and stay near the
 * originals, so the story keeps its sense, and the key turns up nowhere in it.
 */
export function retold({
  text,
  mentions,
  numbers,
  routes,
}: Story): (Omit<Worked, "working"> & { steps: string[] }) | undefined {
  const [route] = routes;
  const key = follow(route, numbers).value;
  const isPlain =
    mentions.every(({ text }, at) => text.startsWith(String(numbers[at]))) &&
    [...numbers, key].every((value) => Number.isInteger(value) && value > 1);
  for (let attempt = 1; isPlain && attempt <= MOST_TRIES; attempt++) {
    // Multiples of irrational numbers spread evenly, and give every pupil the same example.
    const others = numbers.map((value, at) =>
      Math.round(value + (((attempt * Math.sqrt([2, 3, 5, 7][at] ?? 11)) % 1) - 0.5) * Math.max(4, value * 0.8)),
    );
    const { value, steps } = follow(route, others);
    const keepsOrder = others.every(
      (a, i) =>
        a > 1 &&
        a !== numbers[i] &&
        others.every((b, j) => Math.sign(a - b) === Math.sign((numbers[i] ?? 0) - (numbers[j] ?? 0))),
    );
    const avoidsKey = [...others, ...steps.map(({ result }) => result)].every((other) => other !== key);
    if (!keepsOrder || !avoidsKey || !Number.isInteger(value) || !isNatural(steps, others)) continue;
    const problem = mentions.reduceRight(
      (story, { start }, at) => story.slice(0, start) + others[at] + story.slice(start + String(numbers[at]).length),
      text,
    );
    return { problem, steps: steps.map(written), answer: String(value) };
  }
  return undefined;
}
