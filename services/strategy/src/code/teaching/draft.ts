import type { Turn } from "#contracts/record";
import { renderPrompt } from "#prompts";
import { asks, hasAskedEnough, lapseIn } from "../../teaching/manners.ts";
import type { Draft } from "../../turn/mode.ts";
import { transcript } from "../../turn/transcript.ts";
import type { Guard } from "../guard/guard.ts";
import { fencesIn } from "../reading/paste.ts";
import type { Move } from "./next-move.ts";
import type { Words } from "./wording.ts";

interface Drafting {
  turn: Turn;
  history: Turn[];
  statement: string;
  prose: string;
  move: Move;
  words: Words;
  guard: Guard;
}

const LISTED_LINES = 80;
const CALLS_IT_RIGHT =
  /(?:代码|程序)(?:已经|是|完全)*(?:正确|没有?问题|对了)|全部通过|\b(?:code|program) (?:is|looks) (?:now )?(?:correct|right|fine|perfect)|all (?:the )?tests pass/i;

/** The part of the program around the fault, numbered, since models miscount lines. */
function listing({ lesson: { program, finding } }: Move): string {
  const start = Math.max(0, (finding?.suspects[0]?.line ?? 0) - LISTED_LINES / 2);
  const lines = program?.source.split("\n").map((text, at) => `${at + 1} | ${text}`) ?? [];
  return lines.slice(start, start + LISTED_LINES).join("\n");
}

export function draftFor({ turn, history, statement, prose, move, words, guard }: Drafting): Draft {
  const { language } = turn.message;
  const system = renderPrompt("code/system", language, { statement });
  const instruction = renderPrompt("code/turn", language, { ...words, prose, listing: listing(move), move: move.name });
  return {
    messages: [
      { role: "system", content: system.text },
      ...transcript(history),
      { role: "user", content: instruction.text },
    ],
    promptVersion: system.version,
    temperature: 0.3,
    maxTokens: move.act === "explain" ? 360 : 220,
    async objectTo(sentence, shown) {
      const spoken = fencesIn(sentence).prose.replace(/`[^`]*`/g, "");
      if (move.lesson.finding?.kind !== "passed" && !asks(spoken) && CALLS_IT_RIGHT.test(spoken))
        return "passes a verdict of its own";
      return lapseIn(spoken, words.opening + shown, turn, history) ?? (await guard(shown + sentence));
    },
    isEnough: (shown) => move.act !== "explain" && hasAskedEnough(shown),
    isComplete: asks,
  };
}
