import { diffArrays } from "diff";
import { sameNumber } from "../judge/compare.ts";
import type { Write } from "../languages/program.ts";

const TOKEN = /-?\d+(?:\.\d+)?(?:e[+-]?\d+)?|\p{L}+|[ \t]+|./gsu;
const MAX_TOKENS = 600;

/** One stretch where the output is not what was expected. */
export interface Mismatch {
  printed: string[];
  wanted: string[];
  /** The stacks that wrote `printed`; where nothing was printed, those that wrote just before and after the gap. */
  writers: number[][];
}

interface Token {
  text: string;
  writer: number[];
}

export const isNumber = (token: string): boolean => /^-?\d|^(nan|inf)$/i.test(token);
export const isWord = (token: string): boolean => /^\p{L}/u.test(token) && !isNumber(token);

/** Splits output, without its unseen trailing space, into tokens that each know who wrote them. */
function tokensOf(output: string, writes: Write[]): Token[] {
  const tokens: Token[] = [];
  let [offset, written, next] = [0, 0, 0];
  for (const { 0: text, index } of output.trimEnd().matchAll(TOKEN)) {
    while (written <= offset && next < writes.length) written += writes[next++]?.bytes ?? 0;
    offset += Buffer.byteLength(text);
    const unseen = /^[ \t\r]/.test(text) && /[\r\n]/.test(output.charAt(index + text.length));
    if (!unseen) tokens.push({ text, writer: writes[next - 1]?.lines ?? [] });
    if (tokens.length >= 20 * MAX_TOKENS) break;
  }
  return tokens;
}

export function mismatches(expected: string, actual: string, writes: Write[]): Mismatch[] {
  const [allWanted, allPrinted] = [tokensOf(expected, []), tokensOf(actual, writes)];
  const agreed = allPrinted.findIndex(({ text }, index) => text !== allWanted[index]?.text);
  const from = Math.max(0, (agreed < 0 ? allPrinted.length : agreed) - 10);
  const wanted = allWanted.slice(from, from + MAX_TOKENS).map(({ text }) => text);
  const printed = allPrinted.slice(from, from + MAX_TOKENS);
  // Any number lines up with any other, so that wrong values do not hide that the layout is right.
  const shape = (text: string) => (isNumber(text) ? "0" : text);
  const changes = diffArrays(
    printed.map(({ text }) => shape(text)),
    wanted.map(shape),
  );

  const found: Mismatch[] = [];
  let [inPrinted, inWanted] = [0, 0];
  let open: Mismatch | undefined;
  for (const { added, removed, count } of changes) {
    const ours = added ? [] : printed.slice(inPrinted, inPrinted + count);
    const theirs = removed ? [] : wanted.slice(inWanted, inWanted + count);
    if (added || removed) {
      const around = printed.slice(Math.max(0, inPrinted - 1), inPrinted + 1);
      open ??= { printed: [], wanted: [], writers: around.map(({ writer }) => writer) };
      if (found.at(-1) !== open) found.push(open);
      if (removed)
        Object.assign(open, { printed: ours.map(({ text }) => text), writers: ours.map(({ writer }) => writer) });
      open.wanted.push(...theirs);
    } else {
      open = undefined;
      for (const [index, { text, writer }] of ours.entries()) {
        const other = theirs[index] ?? "";
        if (text !== other) found.push({ printed: [text], wanted: [other], writers: [writer] });
      }
    }
    inPrinted += ours.length;
    inWanted += theirs.length;
  }
  return found;
}

export const isNumberFormat = ({ printed: [one = ""], wanted: [other = ""] }: Mismatch): boolean =>
  sameNumber(one, other);
