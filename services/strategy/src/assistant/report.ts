import type { Language } from "#contracts";
import type { Card } from "#contracts/conversation";
import type { AssistantObservation, ToolCallRecord, ToolCard } from "#contracts/tools";
import { wording } from "#prompts";
import type { Plan } from "../turn/mode.ts";
import type { Lesson } from "./follow-up.ts";
import { type Inquiry, MAX_CALLS } from "./loop.ts";

export const say = (key: string, language: Language): string =>
  wording("assistant/replies", key, language, { limit: MAX_CALLS });

function cardOf(kind: string, { id, tool, title, input, views, choices }: ToolCallRecord): Card {
  return {
    kind,
    data: { id, tool, title, input, views, labels: choices.map(({ label }) => label) } satisfies ToolCard,
  };
}

const paragraphs = (texts: (string | false | undefined)[]) => [...new Set(texts.filter(Boolean))].join("\n\n");

/** All that the controller itself says and shows of a turn's calls. It is a whole answer without the model. */
export function report({ calls, ending }: Inquiry, language: Language): Plan<Lesson> {
  const done = calls.filter(({ status }) => status === "done");
  const open = ending === "needs-person" ? calls.at(-1) : undefined;
  // What was wrong with a call's form is the model's business. A refusal or a failure is the person's.
  const setbacks = calls.filter(({ status }) => status !== "done" && status !== "invalid" && status !== open?.status);
  const hasNothing = done.length + setbacks.length === 0 && !open;
  const note = hasNothing ? noAnswer({ calls, ending }) : done.length > 0 && NOTES[ending];
  const isProposal = open?.status === "waiting";

  const words = paragraphs([
    ...[...done, ...setbacks].map(({ summary }) => summary),
    open?.summary,
    note && say(note, language),
  ]);
  return {
    move: open ? (isProposal ? "confirm" : "clarify") : done.length > 0 ? "answer" : "decline",
    lesson: {
      proposal: isProposal ? { id: open.id, createdAt: open.createdAt } : undefined,
      question: open && !isProposal ? { tool: open.tool, input: open.input, choices: open.choices } : undefined,
    },
    observation: {
      tools: calls.map(({ tool }) => tool),
      toolFailed: calls.some(({ status }) => ["invalid", "failed", "unknown"].includes(status)) || undefined,
      declined: done.length === 0 && !open ? calls.at(-1)?.status : undefined,
      about: [...new Set(calls.flatMap(({ about }) => about))],
    } satisfies AssistantObservation,
    cards: [
      ...done.filter(({ views }) => views.length > 0).map((call) => cardOf("tool-result", call)),
      ...(open ? [cardOf(isProposal ? "tool-confirmation" : "tool-choices", open)] : []),
    ],
    prepared: words,
    closing: "",
  };
}

const NOTES: Partial<Record<Inquiry["ending"], string>> = {
  limit: "limit",
  "gave-up": "partial",
  unavailable: "partial",
};

function noAnswer({ calls, ending }: Inquiry): string {
  if (ending === "unavailable") return "no-model";
  return ending === "ready" && calls.length === 0 ? "help" : "could-not";
}
