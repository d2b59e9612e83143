import type { Found } from "./found.ts";

export type Line = { text: string; figure?: Found["figures"][number] };

/** A numbered piece of a worksheet, under the heading of its section. */
export interface Entry {
  number: number;
  heading?: string;
  lines: Line[];
  /** It began like "2.5", which was read as number 2. */
  isGlued?: boolean;
}

const DIGITS = "[0-9０-９]{1,3}";
const NUMBER = new RegExp(
  `^(?:第\\s*(${DIGITS})\\s*题[.．、:：]?|(?:Q|Question|Problem|Exercise|例|题目?)\\s*(${DIGITS})(?:[.．、:：)]|\\s)|(${DIGITS})\\s?\\\\?[.．、)）])`,
  "i",
);
const BRACKETED = new RegExp(`^[(（](${DIGITS})[)）]`);
const SECTION = /^(?:[一二三四五六七八九十]{1,3}\s?[、.．]|(?:Part|Section) [A-Z\d]{1,4}\b[.:]?)\s*(.*)$/;
/** A teacher who deletes an exercise leaves a gap in the numbers. */
const WIDEST_GAP = 5;

export const headingIn = (text: string): string | undefined => SECTION.exec(text)?.[1];

function numberOf(text: string, style: RegExp) {
  const match = style.exec(text);
  if (!match) return undefined;
  const rest = text.slice(match[0].length);
  const number = Number(match.slice(1).find(Boolean)?.normalize("NFKC"));
  return { number, rest: rest.trim(), isGlued: match[0].endsWith(".") && /^\d/.test(rest) };
}

/** "(1)" numbers the exercises only where nothing else does, and no stem comes before it. */
function styleOf(lines: Line[]): RegExp {
  const texts = lines.map(({ text }) => text).filter(Boolean);
  const first = texts.findIndex((text) => BRACKETED.test(text));
  const isList = first === 0 || (first > 0 && headingIn(texts[first - 1] ?? "") !== undefined);
  return isList && !texts.some((text) => numberOf(text, NUMBER)?.isGlued === false) ? BRACKETED : NUMBER;
}

/** Short sums and keys are set several to a line, with `gap` between them. */
function sideBySide(line: Line, gap: string): Line[] {
  let next = (numberOf(line.text, NUMBER)?.number ?? Number.NaN) + 1;
  const starts = [0];
  for (const match of line.text.matchAll(new RegExp(`(?<=${gap})(${DIGITS})(?:[．、]|\\.(?!\\d))`, "g"))) {
    if (Number(match[1]?.normalize("NFKC")) !== next) continue;
    starts.push(match.index);
    next += 1;
  }
  return starts.map((start, at) => ({ ...line, text: line.text.slice(start, starts[at + 1]).trim() }));
}

/** Cuts lines into entries where the numbers run on. `loose` is whatever belongs to none. */
export function numbered(given: Line[], gap: string): { entries: Entry[]; loose: Line[] } {
  const lines = given.flatMap((line) => sideBySide(line, gap));
  const style = styleOf(lines);
  const numbers = lines.map(({ text }) => numberOf(text, style));
  const plain = new Set(numbers.flatMap((found) => (found?.isGlued === false ? found.number : [])));
  const hasSecond = numbers.some((found) => found?.number === 2);

  const [entries, loose]: [Entry[], Line[]] = [[], []];
  let heading: string | undefined;
  let current: Entry | undefined;
  let opensWithBracket = false;
  for (const [at, line] of lines.entries()) {
    const found = numbers[at];
    const last = entries.at(-1)?.number ?? 0;
    const followsOn = found?.isGlued
      ? found.number === last + 1 && !plain.has(found.number) && (last > 0 || hasSecond)
      : found && (!current || (found.number > last && found.number <= last + WIDEST_GAP) || found.number === 1);
    // "1)" under "3." numbers that exercise's parts.
    const hasBracket = /^\d+[)）]/.test(line.text);
    const isPart = current !== undefined && hasBracket && !opensWithBracket;
    if (found && followsOn && !isPart) {
      current = { number: found.number, heading, isGlued: found.isGlued, lines: [{ text: found.rest }] };
      opensWithBracket = hasBracket;
      entries.push(current);
    } else if (headingIn(line.text) !== undefined) [heading, current] = [headingIn(line.text), undefined];
    else (current?.lines ?? loose).push(line);
  }
  return { entries, loose };
}
