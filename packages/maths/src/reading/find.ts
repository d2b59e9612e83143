import P from "parsimmon";
import { number, type Tree } from "../tree.ts";
import { CHINESE_WORDS } from "./chinese-words.ts";
import { ENGLISH_WORDS, PROSE_WORDS } from "./english-words.ts";
import { statement } from "./grammar.ts";
import { NOTATION } from "./notation.ts";
import { rewritten, traced } from "./rewrite.ts";
import { position, TooComplex, withAllowance } from "./tokens.ts";
import { COUNTED_NOUNS, UNITS } from "./units.ts";

const MAX_TEXT_LENGTH = 20_000;
const MAX_FORMULA_LENGTH = 1_000;

export type Found = {
  tree: Tree;
  /** The stretch of the original text, `text.slice(start, end)`. */
  text: string;
  start: number;
  end: number;
  /** Written in words (三分之一, "twelve") with no digit. */
  spelled: boolean;
  /** False when an operator or bracket next to it could not be read, so that it may be part of something larger. */
  whole: boolean;
};

const RULES = [...NOTATION, ...CHINESE_WORDS, ...ENGLISH_WORDS, UNITS, ...PROSE_WORDS, ...COUNTED_NOUNS];
const STARTS_MATHS = /[\w.([{⅟√⟦⌊∫∑∠△α-ωΔ∞∅ℝ±+-]/;
const OPERATOR_BEFORE = /(?:[-+×÷/^_√⅟|⟦□■☆★○※⊕⊗@?\\]|[\w)] ?[…#]|\\▯+\{?) ?$/;
const OPERATOR_AFTER = /^ ?(?!-→)(?:[-+×÷/^_√⅟|⟧□■☆★○※⊕⊗#@\\{]|\.\d)/;

const formula = P.seq(position, statement, position);
const formulas = P.alt(
  P.lookahead(STARTS_MATHS).then(formula),
  P.any.then(P.takeWhile((char) => !STARTS_MATHS.test(char))).result(undefined),
).many();

/** Every value and statement in a text, in order, or undefined if the text is too long or too deeply nested to read. */
export function tryFindMaths(text: string): Found[] | undefined {
  if (text.length > MAX_TEXT_LENGTH) return undefined;
  // The commonest answer of all needs none of the rules.
  if (/^\d{1,30}$/.test(text))
    return [{ tree: number(text), text, start: 0, end: text.length, spelled: false, whole: true }];
  const plain = rewritten(traced(text), RULES);
  try {
    const spans = withAllowance(plain.text, () => formulas.tryParse(plain.text)).filter((span) => span !== undefined);
    return spans.map(([from, tree, to]) => {
      if (to - from > MAX_FORMULA_LENGTH) throw new TooComplex();
      const start = plain.starts[from] ?? 0;
      const end = plain.ends[to - 1] ?? text.length;
      const source = text.slice(start, end);
      const before = plain.text.slice(Math.max(0, from - 20), from);
      const continuesProse = /^[-+] /.test(plain.text.slice(from, from + 2)) && /\S/.test(before);
      const whole =
        !continuesProse && !OPERATOR_BEFORE.test(before) && !OPERATOR_AFTER.test(plain.text.slice(to, to + 3));
      return {
        tree,
        text: source,
        start,
        end,
        whole,
        spelled: /\d/.test(plain.text.slice(from, to)) && !/\p{N}/u.test(source),
      };
    });
  } catch (error) {
    if (error instanceof TooComplex) return undefined;
    throw error;
  }
}

export const findMaths = (text: string): Found[] => tryFindMaths(text) ?? [];
