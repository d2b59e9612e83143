import { LRUCache } from "lru-cache";
import { type Found, tryFindMaths } from "#maths";

const readings = new LRUCache<string, { found: Found[] | undefined }>({
  maxSize: 500_000,
  sizeCalculation: (_, text) => text.length + 1,
  memoMethod: (text) => ({ found: tryFindMaths(text) }),
});

/** The maths in a text, or nothing if it is too tangled to read. A problem and its history are read every turn, so it is cached. */
export const mathsIn = (text: string): Found[] | undefined => readings.memo(text).found;

/** Prose without the markup and invisible characters that could hide a word from a rule. */
export const tidy = (text: string): string =>
  text
    .replace(
      /\\(?:text\w*|math\w+|rm|boxed|u(?:nder)?line|left|right)(?![a-z])|\\[()[\],;! ]|[$*`{}~"“”「」\p{Cf}]|\ufe0f|\u20e3/gu,
      "",
    )
    .replace(/[！-～]/g, (wide) => wide.normalize("NFKC"))
    .replaceAll("’", "'")
    .replace(/[^\S\n]+/g, " ");

/** Cuts at punctuation, but never inside a formula, a bracket or a number. */
export function clausesOf(text: string): string[] {
  const clause =
    /(?:\$\$[^$]{1,300}\$\$|\$(?!\d[\d,.]*[ ,.?])[^$\n]{1,300}\$|[(（][^()（）\n]{0,40}[)）]|\d[.,]\d|[^，。；？！．,.;?!\n])+/g;
  return (text.match(clause) ?? []).map((piece) => piece.trim()).filter((piece) => /[\p{L}\p{N}]/u.test(piece));
}

const ASKS =
  /多少|几(?!何)|多[大长高远重久宽深]|哪|求(?!和|导得)|[(（][\s~]*[)）]|[_＿]{2,}|\b(?:how|what|which|find|solve|calculate|prove)\b/i;

export interface Anatomy {
  /** The clause that asks. */
  asked: string;
  /** The other clauses that hold some maths. */
  givens: string[];
}

export function anatomyOf(statement: string): Anatomy {
  const clauses = clausesOf(statement);
  const asked = clauses.findLast((clause) => ASKS.test(clause)) ?? clauses.at(-1) ?? "";
  return { asked, givens: clauses.filter((clause) => clause !== asked && /\d|[=∥⊥]|分之|倍|一半/.test(clause)) };
}
