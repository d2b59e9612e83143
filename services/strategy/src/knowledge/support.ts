import { sumBy } from "es-toolkit";
import { numberOf } from "#maths";
import { keywordsOf, presenceIn, sentencesOf } from "#retrieval";
import { mathsIn } from "../maths/statement.ts";
import type { Source } from "./sources.ts";

const CITATION = /[[【](\d{1,2}(?:\s*[,，、]\s*\d{1,2})*)[\]】]/g;
const CODE_OR_FORMULA = /```[\s\S]*?(?:```|$)|`[^`]*`|\$[^$]*\$/g;
const FRAMING =
  /根据|按照|资料[里中]?|材料[里中]?|提到|写[到着道]|显示|也就是说|according to|the (?:material|source|passage|document)s?(?: says?)?/gi;
const LIST_NUMBER = /^\s*\d{1,2}[.、)]\s/;
const DECLINES =
  /资料[里中]?并?(?:没有?|未)(?:写|提|说|找到)|(?:material|sources?|passages?) do(?:es)?(?: not|n't) (?:say|mention|cover)/i;
// Room for the words that join a sentence together, and none for a second claim.
const MIN_SUPPORT = 0.65;
const MAX_DECLINE_LENGTH = 80;

export const citationsIn = (text: string): number[] =>
  [...text.replace(CODE_OR_FORMULA, "").matchAll(CITATION)].flatMap(([, numbers = ""]) =>
    numbers.split(/\D+/).map(Number),
  );

export const declines = (shown: string): boolean => DECLINES.test(shown) && citationsIn(shown).length === 0;

/** By value, so that 三 and 3 agree. */
const numbersIn = (text: string) => (mathsIn(text) ?? []).flatMap(({ tree }) => numberOf(tree) ?? []);

const squeezed = (text: string) => text.replace(/[\s{}$]|```\w*|`/g, "");

function faultAgainst(claim: string, sources: Source[], question: string): string | undefined {
  const material = sources
    .map(({ title, headings, page = "", text }) => [title, ...headings, page, text].join("\n"))
    .join("\n");
  const worked =
    claim.match(CODE_OR_FORMULA)?.filter((piece) => piece.startsWith("```") || /=\s*-?\d/.test(piece)) ?? [];
  if (worked.some((piece) => !squeezed(material).includes(squeezed(piece)))) return "works something out";

  const keywords = keywordsOf(claim.replace(LIST_NUMBER, "").replace(CITATION, " ").replace(FRAMING, " "));
  const [inMaterial, inEither] = [presenceIn(material), presenceIn(`${material}\n${question}`)];
  const known = new Set(numbersIn(material));
  const isNumber = (text: string) => /^\d/.test(text);
  // A number in the question is no support: agreeing with a pupil's guess gives the answer away too.
  const strayDigits = keywords.some(
    (keyword) => isNumber(keyword.text) && !inMaterial(keyword) && !known.has(Number(keyword.text)),
  );
  const strayWords = (mathsIn(claim) ?? []).some(({ tree, text, spelled }) => {
    const value = numberOf(tree) ?? 0;
    // Prose uses one and two as articles.
    return spelled && value > 2 && !known.has(value) && !material.includes(text) && !material.includes(String(value));
  });
  if (strayDigits || strayWords) return "gives a number that its source does not";

  const words = keywords.filter(({ text }) => !isNumber(text));
  if (words.some((keyword) => keyword.isName && inEither(keyword) < 0.2)) return "names what its source does not";
  const supported = sumBy(words, (keyword) => inEither(keyword) * keyword.rarity);
  return supported < MIN_SUPPORT * sumBy(words, ({ rarity }) => rarity) ? "is not in its source" : undefined;
}

/** Why a drafted sentence may not follow what has been `shown`. It must rest on the sources that it cites, or on any. */
export function unsupported(sentence: string, shown: string, sources: Source[], question: string): string | undefined {
  if (citationsIn(sentence).some((number) => number < 1 || number > sources.length)) return "cites no such source";
  const citedBy = (text: string) => sources.filter(({ number }) => citationsIn(text).includes(number));

  // A citation written after the full stop arrives with the next sentence, and vouches for the last one.
  const [late = ""] = /^(?:\s*[[【][\d\s,，、]+[\]】])+/.exec(sentence) ?? [];
  const lateFault = late && faultAgainst(sentencesOf(shown).at(-1) ?? "", citedBy(late), question);
  const claim = sentence.slice(late.length);
  const isPlainRefusal = declines(claim) && claim.length <= MAX_DECLINE_LENGTH && !/\d|但|不过|\bbut\b/.test(claim);
  if (lateFault || isPlainRefusal) return lateFault || undefined;
  return faultAgainst(claim, citedBy(claim).length > 0 ? citedBy(claim) : sources, question);
}
