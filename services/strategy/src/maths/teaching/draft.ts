import type { Turn } from "#contracts/record";
import { linksOf, numberOf } from "#maths";
import { renderPrompt } from "#prompts";
import { asks, echoes, hasAskedEnough, hasSaidEnough, lapseIn, recites } from "../../teaching/manners.ts";
import type { Draft } from "../../turn/mode.ts";
import { transcript } from "../../turn/transcript.ts";
import type { Guard } from "../guard/guard.ts";
import { bare } from "../guard/key.ts";
import { isClose } from "../keys/route.ts";
import { mathsIn } from "../statement.ts";
import type { Move } from "./move.ts";
import type { Words } from "./wording.ts";

interface Drafting {
  turn: Turn;
  history: Turn[];
  problem: string;
  subGoal: string | undefined;
  move: Move;
  words: Words;
  guard: Guard;
}

const isFalseArithmetic = (sentence: string, quotable: string) =>
  (mathsIn(sentence) ?? []).some(({ tree, text, whole }) =>
    linksOf(tree).some(({ op, left, right }) => {
      const [a, b] = [numberOf(left), numberOf(right)];
      const hasUnits = /\p{L}{2}|\p{Script=Han}/u.test(text.replace(/\\\w+/g, ""));
      return (
        op === "=" &&
        whole &&
        !hasUnits &&
        a !== undefined &&
        b !== undefined &&
        !isClose(a, b) &&
        !bare(quotable).includes(bare(text))
      );
    }),
  );

/** What a teacher would wince at in a sentence, leaks aside. */
export function faultIn(
  sentence: string,
  shown: string,
  { turn, history, words, problem, move }: Omit<Drafting, "subGoal" | "guard">,
): string | undefined {
  const lapse = lapseIn(sentence, words.opening + shown, turn, history);
  if (lapse) return lapse;
  // What a hint's colon leads to is working, which is then stopped and leaves it hanging.
  if (move.act !== "explain" && /[:：]\s*$/.test(sentence)) return "leads up to working";
  if (/<\/?(?:p|div|span|br|hint)\s*\/?>/.test(sentence)) return "holds markup";
  if (move.reaction === "correct" && history.some(({ reply }) => echoes(sentence, reply.text))) return "repeats itself";
  if (echoes(sentence, turn.message.text) || echoes(sentence, problem)) return "parrots the pupil or the problem";
  return isFalseArithmetic(sentence, turn.message.text) ? "gets arithmetic wrong" : undefined;
}

export function draftFor(drafting: Drafting): Draft {
  const { turn, history, problem, subGoal = "", move, words, guard } = drafting;
  const { language, text: message } = turn.message;
  const system = renderPrompt("maths/system", language, { problem });
  const instruction = renderPrompt("maths/turn", language, { ...words, message, subGoal, move: move.name });
  const rules = renderPrompt("maths/system", language, { problem: "" }).text;
  const isRecited = (sentence: string) =>
    recites(sentence, rules, language) || echoes(sentence, words.instruction ?? "");
  const mustAsk = asks(words.prepared);
  return {
    messages: [
      { role: "system", content: system.text },
      ...transcript(history),
      { role: "user", content: instruction.text },
    ],
    promptVersion: system.version,
    temperature: 0.3,
    maxTokens: move.act === "explain" ? 320 : 200,
    // The sentence is judged alone, where nothing shown before it can excuse it, and as the end of the whole reply.
    objectTo: (sentence, shown) =>
      guard(shown + sentence) ??
      (shown ? guard(sentence) : undefined) ??
      faultIn(sentence, shown, drafting) ??
      (isRecited(sentence) ? "repeats its instructions" : undefined),
    isEnough: (shown) => move.act !== "explain" && (hasAskedEnough(shown) || hasSaidEnough(shown)),
    isComplete: (shown) => !mustAsk || asks(shown),
  };
}
