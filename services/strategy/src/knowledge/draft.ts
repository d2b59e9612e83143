import type { Turn } from "#contracts/record";
import { renderPrompt, wording } from "#prompts";
import { echoes } from "../teaching/manners.ts";
import type { Draft } from "../turn/mode.ts";
import type { Source } from "./sources.ts";
import { citationsIn, declines, unsupported } from "./support.ts";

/** Earlier turns are left out: what they quoted may since have been withdrawn, and is no source for this answer. */
export function draftFor(turn: Turn, question: string, sources: Source[]): Draft {
  const { language } = turn.message;
  const refusal = wording("knowledge/replies", "notInPassages", language);
  const system = renderPrompt("knowledge/system", language, { refusal });
  return {
    messages: [
      { role: "system", content: system.text },
      { role: "user", content: renderPrompt("knowledge/turn", language, { sources, question }).text },
    ],
    promptVersion: system.version,
    temperature: 0.1,
    maxTokens: 320,
    objectTo(sentence, shown) {
      if (!shown && /[?？]\s*$/.test(sentence)) return "asks instead of answering";
      return echoes(sentence, shown) ? "repeats itself" : unsupported(sentence, shown, sources, question);
    },
    isEnough: declines,
    isComplete: (shown) => declines(shown) || citationsIn(shown).length > 0,
  };
}
