import type { Language } from "#contracts";

const CODE_AND_FORMULAS = /```[^`]*(?:```|$)|`[^`\n]*`|\\[a-z]+/gi;
// None is a syllable of pinyin, as "you" and "me" are, since some children type Chinese that way.
const ENGLISH_WORDS = `i my we they the it this that there is are am was were do does don't have has of about should would
  what why how who when where please help hello hi yes thank thanks tell explain think know want feel
  write give make show need can't cannot could your answer stuck understand sorry
  find solve calculate evaluate simplify expand factorise factorize differentiate integrate prove`;
const EVERYDAY_ENGLISH = new RegExp(`\\b(?:${ENGLISH_WORDS.split(/\s+/).join("|")})\\b`, "i");
const PROGRAM_LINE = /^.*(?:[;{}]\s*$|:\s*$|\b(?:print|input|range)\().*$/gm;

/** The language to answer in. Bare maths or code says nothing about it, so the conversation's language stands. */
export function languageOf(text: string, soFar: Language): Language {
  const prose = text.slice(0, 2_000).replace(CODE_AND_FORMULAS, " ");
  if (/\p{Script=Han}/u.test(prose)) return "zh";
  // "i" is also a loop's counter and the imaginary unit, so only a capital one is a word.
  return EVERYDAY_ENGLISH.test(prose.replace(PROGRAM_LINE, " ").replace(/\bi\b/g, " ")) ? "en" : soFar;
}
