import type { PhilosophyMove } from "#contracts/philosophy";
import type { Turn } from "#contracts/record";
import { renderPrompt, wording } from "#prompts";
import { asks, echoes, hasAskedEnough, lapseIn, recites } from "../teaching/manners.ts";
import type { Draft } from "../turn/mode.ts";
import { transcript } from "../turn/transcript.ts";
import { excessIn } from "./form.ts";
import { faultIn } from "./guard.ts";
import { libraryIn } from "./library.ts";
import { joined, REPLIES, type Words } from "./wording.ts";

interface Drafting {
  turn: Turn;
  history: Turn[];
  move: PhilosophyMove;
  isYoung: boolean;
  opening: string;
  words: Words;
  /** What the child said in earlier talks. */
  recalled: string[];
}

/** Tells the model which words were a button's. */
function marked(turn: Turn): Turn {
  const { via, text, language } = turn.message;
  return via === "tapped"
    ? { ...turn, message: { ...turn.message, text: wording(REPLIES, "tapped", language, { text }) } }
    : turn;
}

const SPEAKERS_NAME = /^\s*小哲\s*[:：!！]/;

export function draftFor({ turn, history, move, isYoung, opening, words, recalled }: Drafting): Draft {
  const { language } = turn.message;
  const system = renderPrompt("philosophy/system", language, { isYoung });
  const instruction = wording(REPLIES, `instruction.${move}`, language);
  const plan = { message: marked(turn).message.text, opening, instruction, move, question: words.question };
  const typed = [...history, turn].filter(({ message }) => message.via === "typed").map(({ message }) => message.text);
  const blankPlan = renderPrompt("philosophy/turn", language, { ...plan, message: "", opening: " ", question: "" });
  const isParroted = (sentence: string) =>
    echoes(sentence, turn.message.text) ||
    echoes(sentence, instruction) ||
    recites(sentence, system.text + blankPlan.text, language) ||
    SPEAKERS_NAME.test(sentence);

  return {
    messages: [
      { role: "system", content: system.text },
      ...transcript(history.map(marked)),
      { role: "user", content: renderPrompt("philosophy/turn", language, plan).text },
    ],
    promptVersion: system.version,
    group: system.version,
    temperature: 0.5,
    maxTokens: 200,
    objectTo(sentence, shown) {
      // Until the draft has asked its question, room is kept for the closing one.
      const reply = joined(opening, shown + sentence, hasAskedEnough(shown + sentence) ? "" : words.closing);
      return (
        excessIn(reply) ??
        faultIn(sentence, [...typed, ...recalled], libraryIn(language)) ??
        lapseIn(sentence, opening + shown, turn, history) ??
        (isParroted(sentence) ? "parrots what it was given" : undefined)
      );
    },
    isEnough: hasAskedEnough,
    isComplete: asks,
  };
}
