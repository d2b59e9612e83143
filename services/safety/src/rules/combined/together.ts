import { anyOf, en, type Rule, re, zh } from "../rule.ts";

/** A class of words, in Chinese and in English. */
export const cue = (chinese: string, english: string): string => `${zh(chinese)}|${en(english)}`;
export const or = (...cues: string[]): string => cues.join("|");

/** A rule for cues that are harmless alone. All must stand close to the first, in any order. */
export function together(
  kind: Pick<Rule, "concern" | "level">,
  name: string,
  [first, ...others]: [string, ...string[]],
  unless?: string,
): Rule {
  const beside = others.map((other) => anyOf(other));
  return { ...kind, name, says: [re`${first}`], beside, unless: unless ? anyOf(unless) : undefined };
}
