import { isEqual } from "es-toolkit";
import type { Difference } from "#contracts/code";

const NUMBER = /-?\d+(?:\.\d+)?(?:e[+-]?\d+)?/gi;
const MAX_SHOWN_LINE = 200;
const MAX_COMPARED_LENGTH = 50_000;

/** Input typed or saved on Windows would otherwise hand a C program a stray character on each line. */
export const withUnixLines = (text: string): string => text.replaceAll("\r\n", "\n");

/** Nobody can see spaces at the end of a line or blank lines at the end of the output, so they do not count. */
function visibleLines(output: string): string[] {
  return output
    .trimEnd()
    .split("\n")
    .map((line) => line.trimEnd());
}

export const sameOutput = (expected: string, actual: string): boolean =>
  isEqual(visibleLines(expected), visibleLines(actual));

const SPELLINGS: Record<string, string> = { true: "1", false: "0", none: "null" };

/** Values are equal however a language spells them: `[1,2]` and `[1, 2]`, `'a'` and `"a"`, `2` and `2.0`. */
export function sameValue(expected: string, actual: string): boolean {
  const parts = (value: string) =>
    (value.match(/"[^"]*"|'[^']*'|[\w.+-]+|\S/g) ?? []).map((part) => {
      if (/^["']./s.test(part)) return `"${part.slice(1, -1)}`;
      if (/^-?\d+\.\d/.test(part)) return String(Number(Number(part).toPrecision(10)));
      return SPELLINGS[part.toLowerCase()] ?? part;
    });
  // A teacher may leave the quotes off a text, but a number is not the text of its digits.
  const unquoted =
    /^\p{L}/u.test(expected) && !Object.hasOwn(SPELLINGS, expected.toLowerCase()) ? `"${expected}"` : expected;
  return [expected, unquoted].some((wanted) => isEqual(parts(wanted), parts(actual)));
}

/** Whether two numerals could be one value, printed to different widths or precisions. */
export function sameNumber(one: string, other: string): boolean {
  const places = Math.min(...[one, other].map((numeral) => numeral.split(".")[1]?.length ?? 0));
  // 3 for 3.50 is more often an integer division than a format.
  return Math.abs(Number(one) - Number(other)) <= (places ? 0.51 * 10 ** -places : 0);
}

function isSubsequence(part: string[], whole: string[]): boolean {
  let found = 0;
  for (const item of whole) if (item === part[found]) found++;
  return found >= part.length;
}

function kindOf(expected: string, actual: string): Difference["kind"] {
  const alike = (view: (text: string) => unknown) => isEqual(view(expected), view(actual));
  const words = (text: string) => text.match(/-?\d+(?:\.\d+)?|\p{L}+/gu) ?? [];
  if (!actual.trim()) return "no_output";
  if (alike((text) => text.replace(/\s/g, ""))) return "spacing";
  if (alike((text) => text.replace(/\s/g, "").toLowerCase())) return "letter_case";
  if (alike(words)) return "punctuation";
  if (alike((text) => words(text).sort())) return "order";
  if (alike((text) => text.replace(NUMBER, "0").replace(/\s/g, ""))) {
    const numbers = actual.match(NUMBER) ?? [];
    const sameValues = expected.match(NUMBER)?.every((number, index) => sameNumber(number, numbers[index] ?? ""));
    return sameValues ? "number_format" : "wrong_value";
  }
  if (isSubsequence(words(expected), words(actual))) return "extra_text";
  return isSubsequence(words(actual), words(expected)) ? "missing_text" : "wrong_text";
}

export function differenceOf(expected: string, actual: string): Omit<Difference, "explanation"> {
  const [wanted, got] = [visibleLines(expected), visibleLines(actual)];
  const differing = wanted.findIndex((line, index) => line !== got[index]);
  const index = differing < 0 ? wanted.length : differing;
  const around = (lines: string[]) =>
    lines
      .slice(Math.max(0, index - 50))
      .join("\n")
      .slice(0, MAX_COMPARED_LENGTH);
  return {
    kind: kindOf(around(wanted), around(got)),
    outputLine: index + 1,
    expected: clip(wanted[index] ?? "", MAX_SHOWN_LINE),
    actual: clip(got[index] ?? "", MAX_SHOWN_LINE),
  };
}

export function clip(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length).replace(/[\ud800-\udbff]$/, "")}…` : text;
}
