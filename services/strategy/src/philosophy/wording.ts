import type { Language } from "#contracts";
import type { Contribution } from "#contracts/philosophy";
import { wording, wordings } from "#prompts";
import { Variety } from "../teaching/variety.ts";
import { joint } from "../turn/reply.ts";
import { excessIn } from "./form.ts";
import type { Heard } from "./listen.ts";
import type { Move } from "./next-move.ts";

export const REPLIES = "philosophy/replies";

interface Occasion {
  language: Language;
  isYoung: boolean;
  heard: Heard;
  /** What the child has just typed, if it may be said back. */
  echo?: string;
  /** What they said on this theme in an earlier talk. */
  recalled?: string;
  /** Digests of the wordings that they have heard. */
  said: string[];
}

export interface Words {
  reaction: string;
  question: string;
  /** One short question, for a draft that ends without any. */
  closing: string;
  /** The exact words matter, so the model is not asked. */
  isExact: boolean;
  said: string[];
}

const BY_AGE: Contribution[] = ["question", "view", "reason"];
const EXACT: Contribution[] = ["asks-saying", "asks-who", "goodbye", "greeting", "mood", "loss", "self-blame", "break"];

export const joined = (...sentences: string[]): string =>
  sentences.reduce((text, next) => (next ? text + joint(text, next) + next : text), "");

export function wordsFor(move: Move, { language, isYoung, heard, echo, recalled, said }: Occasion): Words {
  const { contribution } = heard;
  const isConfiding = !move.step && move.ask === "after-feeling";
  const variety = new Variety(said);
  const say = (key: string, values = {}) => wording(REPLIES, key, language, values);
  const vary = (key: string, values = {}) => variety.choose(wordings(REPLIES, key, language, values));

  function questionFor(): string {
    if (!move.step) return vary(`ask.${move.ask}`);
    if (move.step === "claim") return say("claim", move.theme);
    if (move.step === "recall") return say("recall", { quotation: recalled });
    return move.step === "saying" ? joined(move.theme.sayings[0] ?? "", say("after-saying")) : move.theme[move.step];
  }

  function reactionTo(question: string): string {
    if (contribution === "asks-saying")
      return heard.told ? joined(say("from-library"), heard.told) : say("unsure-of-saying");
    if (contribution === "mood") return vary(`reaction.mood.${heard.mood}`);
    if (isConfiding && contribution === "question") return vary("reaction.tender-question");
    if (isConfiding && contribution !== "self-blame") return vary("reaction.confided");
    if (contribution === "new-theme") return move.step ? vary("reaction.new-theme", move.theme) : "";
    if (move.step && move.isSuggested && !EXACT.includes(contribution)) return vary("reaction.suggestion", move.theme);

    const echoes = echo && move.step !== "recall" ? wordings(REPLIES, "echo", language, { quotation: echo }) : [];
    const echoed = echoes[said.length % Math.max(1, echoes.length)];
    if (echoed && !excessIn(joined(echoed, question))) return variety.choose([echoed]);
    const age = BY_AGE.includes(contribution) ? (isYoung ? ".young" : ".older") : "";
    return vary(`reaction.${contribution}${age}`);
  }

  const question = questionFor();
  const reaction = reactionTo(question);
  const closing = move.step
    ? new Variety(variety.said).choose(wordings(REPLIES, `ask.${move.name}`, language))
    : question;
  const isExact =
    EXACT.includes(contribution) ||
    isConfiding ||
    move.step === "recall" ||
    move.step === "saying" ||
    (move.step !== undefined && move.isSuggested);
  return { reaction, question, closing, isExact, said: variety.said };
}
