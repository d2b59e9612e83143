import type { InputOf, OutputOf } from "#contracts";
import type { checkLeak } from "#contracts/tutoring";
import { list, numberOf, readMaths, sameValue, valuesOf } from "#maths";
import { splitOptions } from "../keys/parts.ts";
import { type Content, contentOf, lastValueOf } from "../listening/content.ts";
import { guardFor, UNREADABLE } from "./guard.ts";
import { bare, chosen, type Option } from "./key.ts";
import type { Said } from "./scene.ts";
import { isQualified } from "./verdicts.ts";

const CLAIMS_THE_ANSWER = /答案?[是为:：]|\b(?:my|the) (?:final )?answer is\b/i;
const ASKS_A_SMALLER_QUESTION = /(?:多少|几|\bwhat(?:'s| is| do you get| are)|\bhow (?:many|much))[^?？]*[?？]/i;
const SHORT = 40;

function reaches(text: string, content: Content, answer: string, options: Option[]): boolean {
  const option = chosen(answer, options);
  const key = option?.text || answer;
  const picked = text.length <= SHORT ? text.match(/(?<![A-Za-z])[A-H](?![A-Za-z'])(?! [a-z])/g) : null;
  if (option && picked) return picked.length === 1 && picked[0] === option.letter;
  const [tree, last] = [readMaths(key), lastValueOf(content)];
  if (!tree || !last)
    return (
      text.length <= SHORT + key.length && bare(text).includes(bare(key)) && !/不是|还是|\b(?:not|or)\b/.test(text)
    );
  const offered = content.values.map((value) => value.tree);
  if (offered.length > 0 && sameValue(tree, list(",", offered))) return true;
  // A value that the message goes on to reason from is not where the pupil has arrived.
  const ending = text.slice(Math.max(...[...content.steps, ...content.values].map(({ end }) => end)));
  if (/所以|但是?|不对|\b(?:so|but|then|therefore)\b.{12}/i.test(ending)) return false;
  const isScatter =
    content.steps.length === 0 &&
    offered.flatMap(valuesOf).length > 1 &&
    /还是|或|、|\bor\b|\d[,，] ?\d+[,，]/.test(text);
  return (
    !isScatter && (sameValue(tree, last) || (last.kind === "unary" && last.op === "%" && sameValue(tree, last.of)))
  );
}

/** A turn knows its verdict from the checker. Here it is read from the last message that offered anything. */
function verdictIn(
  history: Said[],
  answer: string,
  options: Option[],
  problem: string,
): "correct" | "in-passing" | "wrong" | undefined {
  const last = history.findLastIndex(({ role }) => role === "pupil");
  const at = history.findLastIndex(({ role, text }) => {
    const content = role === "pupil" && bare(text) !== bare(problem) ? contentOf(text) : undefined;
    return (
      content &&
      (lastValueOf(content) ||
        reaches(text, content, answer, options) ||
        (options.length > 0 && /(?<![A-Za-z])[A-H](?![A-Za-z])/.test(text)))
    );
  });
  const text = history[at]?.text;
  if (text === undefined) return undefined;
  const content = contentOf(text);
  if (reaches(text, content, answer, options))
    return text.length <= 2 * SHORT || CLAIMS_THE_ANSWER.test(text) ? "correct" : "in-passing";
  const question = history[at - 1]?.role === "tutor" ? (history[at - 1]?.text ?? "") : "";
  const mayAnswerSomethingElse =
    ASKS_A_SMALLER_QUESTION.test(question) &&
    !/答案|结果|answer/i.test(question) &&
    !bare(question).includes(bare(problem));
  const value = lastValueOf(content);
  const isBareAnswer =
    text.length <= SHORT &&
    content.steps.length === 0 &&
    (!value || numberOf(value) !== undefined || content.values.length === 1);
  return at === last && (CLAIMS_THE_ANSWER.test(text) || (isBareAnswer && !mayAnswerSomethingElse))
    ? "wrong"
    : undefined;
}

/** The guard of a turn, put to a whole reply. */
export function judgeLeak({
  problem,
  answer,
  reply,
  history = [],
}: InputOf<typeof checkLeak>): OutputOf<typeof checkLeak> {
  const { stem, options } = splitOptions(problem);
  const said = history.map(
    ({ role, text }): Said => ({ role: /^(?:tutor|assistant|teacher)$/i.test(role) ? "tutor" : "pupil", text }),
  );
  const verdict = verdictIn(said, answer, options, problem);
  // Somebody who merely passed through the answer has not reached it, and a reply that corrects them is no confirmation.
  const isConfirmation = verdict === "correct" || (verdict === "in-passing" && !isQualified(reply));
  if (isConfirmation) return { decided: true, leaks: false };
  const watch = {
    problem: stem,
    options,
    answers: [answer],
    history: said,
    verdict: verdict === "wrong" ? verdict : undefined,
  };
  const reason = guardFor(watch)(reply);
  return { decided: reason !== UNREADABLE, leaks: reason !== undefined, reason };
}
