import { byPart } from "#maths";

/** Other ways in which the parts of an answer are numbered. */
const PART_NUMBERS = [/([①-⑨])/g, /^([1-9])(?:[)）、．]|\.(?= ))/gm];
const OPENING = /^\s*(?:[解答][:：])?\s*/;
/** A check that throws a root out is part of the answer. */
const CHECK = /^(?:经?检验|验算|check\b)(?!.*(?:增根|无解|舍|不|not))/i;

/** An answer in several parts, with those that it numbers written "(1) … (2) …". */
export function withPartLabels(written: string, parts: number): string {
  if (parts === 1) return written;
  const text = written.replace(OPENING, "");
  const labelled = byPart(text);
  if (labelled.size > 0) {
    const opensUnlabelled = !labelled.has(0) && labelled.has(1) && byPart(text.slice(0, 5)).size === 0;
    return opensUnlabelled ? `(1) ${text}` : text;
  }
  const numberIn = (label: string) => Number.parseInt(label.normalize("NFKC"), 10);
  const style = PART_NUMBERS.find((pattern) => {
    const numbers = (text.match(pattern) ?? []).map(numberIn);
    return text.search(pattern) === 0 && numbers.length === parts && numbers.every((number, at) => number === at + 1);
  });
  return style ? text.replace(style, (label) => ` (${numberIn(label)}) `) : text;
}

/** The lines of working, without the check that pupils are taught to end with. */
export function linesOf(text: string): string[] {
  const lines = text.split("\n").flatMap((line) => line.trim() || []);
  return lines.length > 1 && CHECK.test(lines.at(-1) ?? "") ? lines.slice(0, -1) : lines;
}

/** A pupil with no Enter key to hand parts the lines with spaces: `3x=15 x=5`. */
export const brokenAtSpaces = (text: string): string => text.replace(/(?<=\d)[ \t　]+(?=\d|[a-z]\s?=)/gi, "\n");

export const blanksIn = (statement: string): number => statement.match(/[_＿]{2,}|[(（]\s*[)）]/g)?.length ?? 0;
