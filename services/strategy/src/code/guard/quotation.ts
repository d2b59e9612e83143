import { indentOf, tokensOf, withoutComments } from "../reading/tokens.ts";

const SEPARATOR = "\u0000";
const joined = (code: string) => `${SEPARATOR}${tokensOf(code).join(SEPARATOR)}${SEPARATOR}`;

/** Whether some text holds this code token for token, however it is spaced. */
export const holds = (text: string, code: string): boolean => joined(text).includes(joined(code));

/** A block's statements, without comments, a listing's line numbers or a diff's signs. */
export const statementsOf = (code: string, isPython: boolean): string[] =>
  withoutComments(code.replace(/^(?: *\d+ ?[|:] ?|[-+] )/gm, ""), isPython)
    .split("\n")
    .filter((line) => line.trim());

/** How deep each line is among the others, whatever the width of an indent. */
function nesting(lines: string[]): string {
  const depths = lines.map((line) => indentOf(line).length);
  const levels = [...new Set(depths)].sort((one, other) => one - other);
  return depths.map((depth) => levels.indexOf(depth)).join();
}

/**
 * Whether a block repeats whole lines of the program, in their order and with none left out but at an ellipsis.
 * Dropping, moving or, in Python, re-indenting a line can be the whole fix.
 */
export function quotesLines(source: string, block: string, isPython: boolean): boolean {
  const own = statementsOf(source, isPython);
  const ownTexts = own.map(joined);
  return block.split(/^\s*(?:\.\.\.|…+)\s*$/m).every((part) => {
    const lines = statementsOf(part, isPython);
    const texts = lines.map(joined);
    const startsAt = (start: number) =>
      texts.every((text, at) => ownTexts[start + at] === text) &&
      (!isPython || nesting(own.slice(start, start + lines.length)) === nesting(lines));
    return lines.length === 0 || own.some((_, start) => startsAt(start));
  });
}
