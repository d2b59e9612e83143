import { hasSolution } from "./labels.ts";
import { type Line, textOf } from "./lines.ts";

/** A numbered piece of a worksheet. */
export interface Entry {
  number: number;
  lines: Line[];
  /** It began like "2.5", which was read as number 2. */
  isGlued?: boolean;
}

export interface Section {
  /** Such as 二. What comes before the first heading has none. */
  numeral?: string;
  heading: string;
  lines: Line[];
  entries: Entry[];
  /** Its entries are numbered "(1)", so they may be the parts of one exercise. */
  isBracketed: boolean;
  /** What comes before the first entry. */
  loose: Line[];
}

const DIGITS = "[0-9０-９]{1,3}";
const NUMBER = new RegExp(
  `^(?:第\\s*(${DIGITS})\\s*题[.．、:：]?|(?:Q|Question|Problem|Exercise|例|题目?)\\s*(${DIGITS})(?:[.．、:：)]|\\s)|(${DIGITS})\\s?\\\\?[.．、)）])`,
  "i",
);
const BRACKETED = new RegExp(`^[(（](${DIGITS})[)）]`);
const HEADING =
  /^(?:([一二三四五六七八九十]{1,3})\s?[、.．]|(第\s?[ⅠⅡⅢI一二三四]{1,3}\s?(?:卷|部分))(?=[\s(（:：]|$)|(?:Part|Section) ([A-Z\d]{1,4})\b[.:]?)\s*(.*)$/;
/** A teacher who deletes an exercise leaves a gap in the numbers. */
const WIDEST_GAP = 5;

/** How entries are told apart where several share a line. Keys stand closer together than exercises do. */
const SPACING = {
  exercises: { gap: "\\s\\s|[\\t　]", mayBeGlued: false },
  keys: { gap: "[\\s;；]", mayBeGlued: true },
};
type Kind = keyof typeof SPACING;

function numberOf(text: string, style = NUMBER) {
  const match = style.exec(text);
  if (!match) return undefined;
  const rest = text.slice(match[0].length);
  const number = Number(match.slice(1).find(Boolean)?.normalize("NFKC"));
  return { number, rest: rest.trim(), isGlued: match[0].endsWith(".") && /^\d/.test(rest) };
}

export const isNumbered = (text: string): boolean => numberOf(text) !== undefined;

/** "(1)" numbers the entries only where nothing else does, and no stem comes before it. */
function styleOf(lines: Line[]): RegExp {
  const texts = lines.map(({ text }) => text).filter(Boolean);
  const isList = BRACKETED.test(texts[0] ?? "") && !texts.some((text) => numberOf(text)?.isGlued === false);
  return isList ? BRACKETED : NUMBER;
}

function sideBySide(line: Line, style: RegExp, kind: Kind): Line[] {
  const { gap, mayBeGlued } = SPACING[kind];
  // Whoever types "1.A" with no space also types "2.5" for the second key.
  const dot = mayBeGlued && /^\d+\.\S/.test(line.text) ? "\\." : "\\.(?!\\d)";
  const label = style === BRACKETED ? `[(（](${DIGITS})[)）]` : `(${DIGITS})(?:[．、]|${dot})`;
  let next = (numberOf(line.text, style)?.number ?? Number.NaN) + 1;
  const starts = [0];
  for (const match of line.text.matchAll(new RegExp(`(?<=${gap})${label}`, "g"))) {
    if (Number(match[1]?.normalize("NFKC")) !== next) continue;
    starts.push(match.index);
    next += 1;
  }
  return starts.map((start, at) => ({ ...line, text: line.text.slice(start, starts[at + 1]).trim() }));
}

/** A stem or a solution that ends with a colon goes on in a list of its own. */
function announcesList({ lines }: Entry): boolean {
  const written = lines.filter(({ text }) => text);
  return /[:：]$/.test(written.at(-1)?.text ?? "") && (written.length === 1 || hasSolution(textOf(lines)));
}

/** Cuts a section into entries where the numbers run on. `before` is the last number of the sections above. */
function cut(given: Line[], before: number, kind: Kind): Pick<Section, "entries" | "isBracketed" | "loose"> {
  const style = styleOf(given);
  const lines = given.flatMap((line) => sideBySide(line, style, kind));
  const numbers = lines.map(({ text }) => numberOf(text, style));
  const plain = new Set(numbers.flatMap((found) => (found?.isGlued === false ? found.number : [])));
  const hasSecond = numbers.some((found) => found?.number === 2);
  const recursAfter = (at: number) =>
    numbers.find((found, later) => later > at && (found?.number === 1 || found?.number === numbers[at]?.number))
      ?.number === numbers[at]?.number;

  const [entries, loose]: [Entry[], Line[]] = [[], []];
  let opensWithBracket = false;
  let listed = 0;
  for (const [at, line] of lines.entries()) {
    const [found, current] = [numbers[at], entries.at(-1)];
    const last = current?.number ?? before;
    const keep = () => (current?.lines ?? loose).push(line);
    if (!found) {
      keep();
      continue;
    }

    const { number, rest, isGlued } = found;
    const isListItem =
      current &&
      !isGlued &&
      number === listed + 1 &&
      (listed === 0 ? announcesList(current) : number !== last + 1 || recursAfter(at));
    if (isListItem) listed = number;
    // "1)" under "3." numbers that exercise's parts.
    const hasBracket = /^\d+[)）]/.test(line.text);
    const isPart = current && hasBracket && !opensWithBracket;
    const followsOn = isGlued
      ? !plain.has(number) && (number === 1 ? !current && hasSecond : number === last + 1)
      : !current || number === 1 || (number > last && number <= last + WIDEST_GAP);

    if (isListItem || isPart || !followsOn) keep();
    else {
      entries.push({ number, isGlued, lines: [{ text: rest }] });
      [opensWithBracket, listed] = [hasBracket, 0];
    }
  }
  return { entries, loose, isBracketed: style === BRACKETED };
}

/** On a page of keys, a section's first keys may stand on the line of its heading. */
const KEYS_AFTER_HEADING = /^(\p{Script=Han}{2,8}(?:[(（][^()（）]*分[)）])?[\s:：.。]*)?((?:\d|[(（]\d).*)$/u;

export function sectionsOf(lines: Line[], kind: Kind): Section[] {
  const pieces: Pick<Section, "numeral" | "heading" | "lines">[] = [{ heading: "", lines: [] }];
  for (const line of lines) {
    const match = HEADING.exec(line.text);
    if (!match) {
      pieces.at(-1)?.lines.push(line);
      continue;
    }
    const [numeral, said = ""] = [match.slice(1, 4).find(Boolean), match[4]];
    const [, heading = "", text] = (kind === "keys" && KEYS_AFTER_HEADING.exec(said)) || [said, said];
    pieces.push({ numeral, heading, lines: text ? [{ text }] : [] });
  }

  let last = 0;
  return pieces.map((piece) => {
    const section = { ...piece, ...cut(piece.lines, last, kind) };
    last = section.entries.at(-1)?.number ?? last;
    return section;
  });
}
