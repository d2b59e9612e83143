import { meanBy, range } from "es-toolkit";
import type { Keyword } from "./keywords.ts";
import { isChinese, plainForm, runsOf } from "./terms.ts";

// Chinese shortens and recombines words, so part of one is some evidence, and a lone character may be chance.
const BY_PAIRS = 0.8;
const BY_CHARACTERS = 0.35;
const LONE_CHARACTER = 0.4;

/** Returns how far a keyword is in this text, from 0 to 1. */
export function presenceIn(text: string): (keyword: Keyword) => number {
  const plain = ` ${runsOf(text).map(plainForm).join(" ")} `;
  const has = (piece: string) => plain.includes(piece);
  const shareOf = (word: string, size: number) =>
    meanBy(range(word.length - size + 1), (at) => Number(has(word.slice(at, at + size))));

  return ({ text: word, pairs, isName }) => {
    if (!isChinese(word)) return Number(has(` ${word} `));
    if (word.length > 1) return has(word) ? 1 : Math.max(BY_PAIRS * shareOf(word, 2), BY_CHARACTERS * shareOf(word, 1));
    if (!has(word)) return 0;
    return isName || pairs.length === 0 || pairs.some(has) ? 1 : LONE_CHARACTER;
  };
}

/** Joined, the sentences are the text. A formula's own punctuation ends none. */
export const sentencesOf = (text: string): string[] =>
  text.match(/(?:\$[^$\n]{1,500}\$|[^。！？!?.\n]|\.(?!\s))*(?:[。！？!?.\n]+[”’）)]*\s*|$)/g)?.filter(Boolean) ?? [];
