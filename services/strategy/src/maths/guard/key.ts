import { childrenOf, numberOf, type Tree, unknownsOf, valuesOf } from "#maths";
import { mathsIn, tidy } from "../statement.ts";
import { isWrittenValue } from "./scene.ts";

export interface Option {
  letter: string;
  text: string;
}

/** An answer, taken apart into everything that would give it away. */
export interface Secret {
  numbers: number[];
  /** Values with units, and expressions or conditions in unknowns. */
  forms: Tree[];
  /** Set when the answer is more words than maths, such as 星期五. */
  words?: string;
  letter?: string;
}

const partsOf = (tree: Tree): Tree[] =>
  tree.kind === "bracket" || (tree.kind === "binary" && ["余", "∪", "∩"].includes(tree.op))
    ? childrenOf(tree).flatMap(valuesOf).flatMap(partsOf)
    : [tree];

export const bare = (text: string): string =>
  tidy(text)
    .toLowerCase()
    .replace(/[^\p{L}\p{N}<>=+-]/gu, "");

export function chosen(answer: string, options: Option[]): Option | undefined {
  const [, letter, rest = ""] =
    /^(?:故?选|option )?\(?([A-H])\)?(?:[.、:)．] ?(.*))?$/is.exec(tidy(answer).trim()) ?? [];
  const byText = options.find(({ text }) => bare(text) === bare(answer));
  if (byText || !letter || letter !== letter.toUpperCase()) return byText;
  return options.find((option) => option.letter === letter) ?? { letter, text: rest };
}

/** Nothing if the answer is too tangled to read. */
export function secretOf(answer: string, options: Option[]): Secret | undefined {
  const option = chosen(answer, options);
  const text = option?.text ?? answer;
  const found = mathsIn(text);
  if (!found) return undefined;
  const trees = found.map(({ tree }) => tree);
  const values = trees.flatMap(valuesOf).flatMap(partsOf);
  const prose = bare(found.reduceRight((rest, { start, end }) => rest.slice(0, start) + rest.slice(end), text));
  const isNamed = values.length > 0 && values.every((value) => value.kind === "symbol");
  const isWords =
    found.length === 0 ||
    isNamed ||
    found.every(({ spelled }) => spelled) ||
    prose.length > (/[a-z]/.test(prose) ? 24 : 3);
  return {
    numbers: [...new Set(values.flatMap((value) => numberOf(value) ?? []))].filter(Number.isFinite),
    forms: [...trees, ...values].filter(
      (tree) =>
        tree.kind !== "symbol" && (tree.kind === "quantity" || unknownsOf(tree).length > 0 || !isWrittenValue(tree)),
    ),
    words: isWords ? bare(text) : undefined,
    letter: option?.letter,
  };
}
