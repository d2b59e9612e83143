import { indentOf, tokensOf, withoutComments } from "../reading/tokens.ts";

const SEPARATOR = "\u0000";
const joined = (code: string) => `${SEPARATOR}${tokensOf(code).join(SEPARATOR)}${SEPARATOR}`;

/** Whether some text holds this code token for token, however it is spaced. */
export const holds = (text: string, code: string): boolean => joined(text).includes(joined(code));

/** A block's statements, without comments or a listing's line numbers. */
export const statementsOf = (code: string, isPython: boolean): string[] =>
  withoutComments(code.replace(/^ *\d+ ?[|:] ?/gm, ""), isPython)
    .split("\n")
    .filter((line) => line.trim());

/**
 * Whether a block repeats whole lines of the program, in their order and with none left out but at an ellipsis.
 * Dropping, moving or, in Python, re-indenting a line can be the whole fix.
 */
export function quotesLines(source: string, block: string, isPython: boolean): boolean {
  const own = statementsOf(source, isPython).map((line) => ({ text: joined(line), depth: indentOf(line).length }));
  return block.split(/^\s*(?:\.\.\.|…+)\s*$/m).every((part) => {
    const lines = statementsOf(part, isPython).map((line) => ({ text: joined(line), depth: indentOf(line).length }));
    const [first] = lines;
    const startsAt = (start: number, margin: number) =>
      lines.every(({ text, depth }, at) => {
        const line = own[start + at];
        return (
          line?.text === text &&
          (!isPython || Math.sign(line.depth - margin) === Math.sign(depth - (first?.depth ?? 0)))
        );
      });
    return !first || own.some(({ depth }, start) => startsAt(start, depth));
  });
}
