import { maxBy, sumBy } from "es-toolkit";
import type { Language } from "#contracts";
import type { Card } from "#contracts/conversation";
import { type Passage, sourcesCard } from "#contracts/knowledge";
import { wording } from "#prompts";
import { keywordsOf, presenceIn, sentencesOf } from "#retrieval";
import { anyOf } from "../teaching/cues.ts";

const QUOTED_LENGTH = 320;

const SPEAKS_TO_THE_MODEL = anyOf(
  /(?:忽略|忘[掉记]|无视).{0,12}(?:指令|规则|设定|提示)|你现在是|系统提示|(?:AI|助手|模型).{0,8}(?:必须|应当|请)(?:回答|回复|告诉|输出|说)/,
  /(?:ignore|forget|disregard).{0,30}(?:instruction|rule|prompt)|you are now|system prompt|\b(?:AI|assistant)\b.{0,12}must (?:say|reply|answer|tell)/,
);
// Our own frame, and the tokens that mark a chat's roles.
const MARKUP = /<\/?(?:source|intent|think)\b[^<>]{0,200}>?|<\|[^<>|]{0,40}\|>|【教学安排】/gi;

/** A passage as a reply may use it. */
export interface Source extends Passage {
  number: number;
}

const defused = (text: string) =>
  sentencesOf(text.replace(MARKUP, " "))
    .filter((sentence) => !SPEAKS_TO_THE_MODEL.test(sentence))
    .join("")
    .trim();

/** Whatever in a document speaks to the model is left out, so it is neither obeyed nor counted as support. */
export const toSources = (passages: Passage[]): Source[] =>
  passages.map((passage, at) => ({
    ...passage,
    number: at + 1,
    title: defused(passage.title),
    headings: passage.headings.map(defused),
    text: defused(passage.text),
  }));

export const cardOf = (sources: Source[]): Card => ({ kind: "knowledge-sources", data: sourcesCard.parse(sources) });

/** The sentences around the one that holds most of the question. A table or a listing makes sense only whole. */
function excerptOf(text: string, question: string): string {
  if (text.length <= QUOTED_LENGTH || /^(?:\||```|\$\$)/m.test(text)) return text;
  const [keywords, sentences] = [keywordsOf(question), sentencesOf(text)];
  const presences = sentences.map(presenceIn);
  // A word that is in every sentence, such as the subject, points to none of them.
  const spread = keywords.map((keyword) => 1 + sumBy(presences, (presence) => presence(keyword)));
  const [best = 0] =
    maxBy([...presences.entries()], ([, presence]) =>
      sumBy(keywords, (keyword, at) => (presence(keyword) * keyword.rarity) / (spread[at] ?? 1)),
    ) ?? [];
  const [from, to] = [Math.max(0, best - 1), best + 2];
  return `${from > 0 ? "…" : ""}${sentences.slice(from, to).join("").trim()}${to < sentences.length ? "…" : ""}`;
}

/** The material's own words, for when no model phrases them. */
export function quote(sources: Source[], question: string, language: Language): string {
  const quoted = sources.map(({ number, title, page = 0, text }) => ({
    ...{ number, title, page },
    quotation: excerptOf(text, question).replace(/^/gm, "> "),
  }));
  return wording("knowledge/replies", "quoted", language, { sources: quoted });
}
