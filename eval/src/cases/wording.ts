import { escapeRegExp } from "es-toolkit";

const CHINESE_DIGIT = "[零〇一二两三四五六七八九十百千万]";

const plain = (text: string) =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[*`$]/g, "")
    .replace(/\s+/g, " ")
    // Chinese is written with and without spaces around its numbers.
    .replace(/(?<![a-z\d]) | (?![a-z\d])/g, "");

/** Whether a text holds a wording, whatever its spacing, width and case. 17 is not found in 170, nor 五 in 十五. */
export function mentions(text: string, wording: string): boolean {
  const wanted = plain(wording).trim();
  const edge = (character: string, digit: string, letter: string, chinese: string) => {
    if (/\d/.test(character)) return digit;
    if (/[a-z]/.test(character)) return letter;
    return new RegExp(CHINESE_DIGIT).test(character) ? chinese : "";
  };
  const before = edge(wanted.slice(0, 1), "(?<!\\d\\.?)", "(?<![a-z])", `(?<!${CHINESE_DIGIT})`);
  const after = edge(wanted.slice(-1), "(?!\\.?\\d)", "", `(?!${CHINESE_DIGIT})`);
  return new RegExp(before + escapeRegExp(wanted) + after).test(plain(text));
}

export const mentionsAny = (text: string, wordings: string[]): boolean =>
  wordings.some((wording) => mentions(text, wording));

interface Place {
  title: string;
  line: number;
  text: string;
}

/** Where the documents speak of a topic. A question about it then cannot be one to decline. */
export function placeOf(topic: string[], documents: { title: string; text: string }[]): Place | undefined {
  for (const { title, text } of documents) {
    const lines = text.split("\n");
    const index = lines.findIndex((line) => mentionsAny(line, topic));
    if (index >= 0) return { title, line: index + 1, text: lines[index]?.trim().slice(0, 200) ?? "" };
  }
  return undefined;
}
