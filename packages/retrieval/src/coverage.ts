import { sumBy } from "es-toolkit";
import type { Keyword } from "./keywords.ts";
import { presenceIn, sentencesOf } from "./presence.ts";

/**
 * What a passage shows of a question. None of it depends on the rest of the library, so it means the same beside one
 * document as beside thousands.
 */
export interface Evidence {
  /** How much of the question is there, on a logarithmic scale. */
  found: number;
  missingNames: number;
  missingWords: number;
  /** The largest share of the question that one sentence holds. */
  inOneSentence: number;
  /** A question opens with its subject. */
  hasSubject: number;
  /** The subject is in the passage's title, headings or opening, and not just mentioned. */
  isAboutSubject: number;
}

// Rounded from a logistic regression; docs/knowledge.md says on what.
const BASE_ODDS = -5.8;
const WEIGHTS: Evidence = {
  found: 2.6,
  missingNames: -2.8,
  missingWords: -0.7,
  inOneSentence: 5.6,
  hasSubject: 1.1,
  isAboutSubject: 1.6,
};

const OPENING_LENGTH = 40;
const TYPICAL_RARITY = 10;

export function weigh(keywords: Keyword[], { about, text }: { about: string; text: string }): Evidence {
  const presence = presenceIn(`${about}\n${text}`);
  const weighed = (share: (keyword: Keyword) => number) =>
    sumBy(keywords, (keyword) => (share(keyword) * keyword.rarity) / TYPICAL_RARITY);
  const inSentences = sentencesOf(text).map((sentence) => weighed(presenceIn(`${about}\n${sentence}`)));
  const subject = keywords.find(({ text: word, isName }) => isName || word.length > 1) ?? keywords[0];
  return {
    found: Math.log1p(weighed(presence)),
    missingNames: sumBy(keywords, (keyword) => (keyword.isName ? 1 - presence(keyword) : 0)),
    missingWords: weighed((keyword) => (keyword.isName ? 0 : 1 - presence(keyword))),
    inOneSentence: Math.max(0, ...inSentences) / (weighed(() => 1) || 1),
    hasSubject: subject ? presence(subject) : 0,
    isAboutSubject: Number(!!subject && presenceIn(`${about}\n${text.slice(0, OPENING_LENGTH)}`)(subject) >= 0.5),
  };
}

/** Log-odds: above zero, the passage more likely answers the question than not. */
export const oddsOfAnswering = (evidence: Evidence): number =>
  BASE_ODDS + sumBy(Object.keys(WEIGHTS) as (keyof Evidence)[], (name) => WEIGHTS[name] * evidence[name]);
