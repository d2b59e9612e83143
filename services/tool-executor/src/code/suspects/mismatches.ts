import { diffArrays } from "diff";
import type { Write } from "../languages/program.ts";

const TOKEN = /-?\d+(?:\.\d+)?(?:e[+-]?\d+)?|\p{L}+|[ \t]+|./gsu;
const CHARACTER = /[ \t]+|./gsu;
const MAX_LENGTH = 20_000;
// Comparing costs the square of this, so it starts just before the first difference.
const WINDOW = 600;

export interface Token {
  text: string;
  /** The stack that wrote it, innermost line first. */
  writer: number[];
}

/** One stretch where the output is not what was expected. */
export interface Mismatch {
  printed: Token[];
  wanted: string[];
  /** The printed tokens on either side, which are all there is to go by where something is missing. */
  neighbours: Token[];
}

export const isNumber = (token: string): boolean => /^-?\d|^(nan|inf)$/i.test(token);
export const isWord = (token: string): boolean => /^\p{L}/u.test(token) && !isNumber(token);

/** Splits output, without its unseen trailing space, into tokens that each know who wrote them. */
function tokensOf(output: string, pattern: RegExp, writes: Write[], isWanted: (text: string) => boolean): Token[] {
  let [offset, written, next] = [0, 0, 0];
  function byWriter(text: string): Token[] {
    const parts: Token[] = [];
    for (const character of text) {
      while (written <= offset && next < writes.length) written += writes[next++]?.bytes ?? 0;
      offset += Buffer.byteLength(character);
      const [writer, last] = [writes[next - 1]?.lines ?? [], parts.at(-1)];
      if (last && last.writer[0] === writer[0]) last.text += character;
      else parts.push({ text: character, writer });
    }
    return parts;
  }

  const tokens: Token[] = [];
  for (const { 0: text, index } of output.slice(0, MAX_LENGTH).trimEnd().matchAll(pattern)) {
    const parts = byWriter(text);
    const unseen = /^[ \t\r]/.test(text) && /[\r\n]/.test(output.charAt(index + text.length));
    // A word that two lines wrote between them is a prompt run into an answer, unless that word is expected.
    if (!unseen) tokens.push(...(isWanted(text) ? [{ text, writer: parts[0]?.writer ?? [] }] : parts));
  }
  return tokens;
}

export function compareOutput(
  expected: string,
  actual: string,
  writes: Write[],
): { tokens: Token[]; mismatches: Mismatch[] } {
  // With a separator missing, two numbers read as one wrong one; only their characters show what happened.
  const ink = (text: string) => text.slice(0, MAX_LENGTH).replace(/\s/g, "");
  const onlySpacing = ink(expected) === ink(actual);
  const pattern = onlySpacing ? CHARACTER : TOKEN;
  const allWanted = tokensOf(expected, pattern, [], () => true).map(({ text }) => text);
  const wantedSet = new Set(allWanted);
  const tokens = tokensOf(actual, pattern, writes, (text) => wantedSet.has(text));
  const agreed = tokens.findIndex(({ text }, index) => text !== allWanted[index]);
  const from = Math.max(0, (agreed < 0 ? tokens.length : agreed) - 10);
  // Any number lines up with any other, so that wrong values do not hide that the layout is right.
  const shape = (text: string) => (isNumber(text) && !onlySpacing ? "0" : text);
  return { tokens, mismatches: align(tokens.slice(from, from + WINDOW), allWanted.slice(from, from + WINDOW), shape) };
}

function align(printed: Token[], wanted: string[], shape: (text: string) => string): Mismatch[] {
  const found: Mismatch[] = [];
  let [inPrinted, inWanted] = [0, 0];
  let open: Mismatch | undefined;
  for (const { added, removed, count } of diffArrays(
    printed.map(({ text }) => shape(text)),
    wanted.map(shape),
  )) {
    const ours = added ? [] : printed.slice(inPrinted, inPrinted + count);
    const theirs = removed ? [] : wanted.slice(inWanted, inWanted + count);
    if (added || removed) {
      open ??= { printed: [], wanted: [], neighbours: printed.slice(Math.max(0, inPrinted - 1), inPrinted + 1) };
      if (found.at(-1) !== open) found.push(open);
      open.printed.push(...ours);
      open.wanted.push(...theirs);
    } else {
      open = undefined;
      for (const [index, token] of ours.entries()) {
        const other = theirs[index] ?? "";
        if (token.text !== other) found.push({ printed: [token], wanted: [other], neighbours: [] });
      }
    }
    inPrinted += ours.length;
    inWanted += theirs.length;
  }
  return found;
}
