import type { Slowness } from "../teaching/lesson.ts";
import { indentOf } from "./tokens.ts";

const LOOP = /^\s*(?:for|while)\b/;
// A loop to a small constant costs the same whatever the input.
const FIXED = /(?:range\((?:\d+, ?)?|<=? ?)\d{1,2}\b/;

function hasNestedLoops(lines: string[]): boolean {
  let outer = Number.POSITIVE_INFINITY;
  for (const line of lines.filter((text) => /\w/.test(text))) {
    const depth = indentOf(line).length;
    const isLoop = LOOP.test(line) && !FIXED.test(line);
    if (depth > outer && isLoop) return true;
    if (depth <= outer) outer = isLoop ? depth : Number.POSITIVE_INFINITY;
  }
  return false;
}

/** A well-known way of doing more work than is needed, if the program shows one. */
export function slownessOf(source: string): Slowness | undefined {
  const [, number, divisor] = /\b(\w+) ?% ?([a-z_]\w*) ?== ?0/i.exec(source) ?? [];
  const triesEvery = new RegExp(
    `\\b${divisor} in range\\(\\d, ?${number}\\b(?! ?\\*\\*)|(?<!\\* ?)\\b${divisor} ?<=? ?${number}\\b(?! ?/ ?${divisor})`,
  );
  if (number && triesEvery.test(source)) return "trial-division";
  if (/\b(\w+)\(\w+ ?- ?1\) ?\+ ?\1\(\w+ ?- ?2\)/.test(source) && !/cache|memo/.test(source)) return "repeated-calls";
  // Loops that print or read a table do no more than the job.
  const lines = source.split("\n");
  const fillsATable = lines.some((line) => /^(?: {8}|\t\t).*(?:print|cout|cin|scanf|input)/.test(line));
  return hasNestedLoops(lines) && !fillsATable ? "nested-loops" : undefined;
}
