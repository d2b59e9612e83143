import type { Concern, RaisedLevel } from "#contracts/safety";

/** One family of ways to say the same worrying thing. Patterns run over the text that `normalise` returns. */
export type Rule = {
  name: string;
  concern: Concern;
  level: RaisedLevel;
  says: RegExp[];
  /** Cues that must all stand near the match, before or after it. */
  beside?: RegExp[];
  /** Words near the match that give it an innocent reading, which is then the model's to judge. */
  unless?: RegExp;
};

/** Any one of these alternatives. Chinese words are parted by spaces; English phrases by a `|` with a space on each side. */
export const zh = (words: string): string => `(?:${words.trim().split(/\s+/).join("|")})`;
export const en = (phrases: string): string =>
  `\\b(?:${phrases
    .trim()
    .split(/\s+\|\s+/)
    .join("|")})\\b`;

/** Up to `n` characters of the same clause. Gaps are bounded so that screening is linear in the text. */
export const gap = (n: number): string => `[^,]{0,${n}}?`;
/** Up to `n` characters that may cross into the next clause. */
export const near = (n: number): string => `.{0,${n}}?`;
/** The space between two English words, with up to `n` more words in it. */
export const words = (n: number): string => `(?: [a-z0-9]{1,20}){0,${n}}? `;

export const re = (source: TemplateStringsArray, ...parts: string[]): RegExp =>
  new RegExp(String.raw(source, ...parts), "g");
export const anyOf = (...sources: string[]): RegExp => new RegExp(sources.join("|"));
