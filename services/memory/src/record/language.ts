import type { Language } from "#contracts";

const CODE_AND_FORMULAS = /```[^`]*(?:```|$)|`[^`\n]*`|\\[a-z]+/gi;
const EVERYDAY_ENGLISH =
  /\b(?:i|you|my|me|we|the|it|is|are|am|what|why|how|who|can|does|don't|please|help|hello|hi|yes|thanks|find|solve|think|know)\b/i;
const PROGRAM_LINE = /^.*(?:[;{}]\s*$|:\s*$|\b(?:print|input|range)\().*$/gm;

/** The language to answer in. Bare maths or code says nothing about it, so the conversation's language stands. */
export function languageOf(text: string, soFar: Language): Language {
  const prose = text.slice(0, 2_000).replace(CODE_AND_FORMULAS, " ");
  if (/\p{Script=Han}/u.test(prose)) return "zh";
  // "i" is also a loop's counter and the imaginary unit, so only a capital one is a word.
  return EVERYDAY_ENGLISH.test(prose.replace(PROGRAM_LINE, " ").replace(/\bi\b/g, " ")) ? "en" : soFar;
}
