import type { Turn } from "#contracts/record";
import { type Choice, referenceOf } from "#contracts/tools";
import type { Wish } from "./choose.ts";

/** What the last reply left open. */
export interface Lesson {
  proposal?: { id: string; createdAt: string };
  question?: { tool: string; input: string; choices: Choice[] };
}

// Only the person's own whole message confirms. No model reads it, and "好的，不过改成 303" is no confirmation.
const VERDICT = /^(?:(确认|确定|是的?|confirm|yes)|取消|不用了?|不要了?|算了|cancel|no)\s*(#\w+)?[\s.。!]*$/;

const tidy = (text: string) => text.normalize("NFKC").trim().toLowerCase();

/** `stray` is a confirmation of something other than what is waiting, or one sent before that was proposed. */
export function verdictIn(
  { text, createdAt }: Pick<Turn["message"], "text" | "createdAt">,
  { proposal }: Lesson,
): "confirm" | "cancel" | "stray" | undefined {
  const [said, confirms, reference] = VERDICT.exec(tidy(text)) ?? [];
  if (!said) return undefined;
  if (!proposal) return reference || /^(?:确认|confirm)/.test(said) ? "stray" : undefined;
  if (createdAt < proposal.createdAt || (reference && reference !== referenceOf(proposal.id))) return "stray";
  return confirms ? "confirm" : "cancel";
}

/** The call to make again, if the message picks one choice by its number, its label or a part that only it has. */
export function choiceIn(text: string, { question }: Lesson): Wish | undefined {
  if (!question) return undefined;
  const { tool, input, choices } = question;
  const said = tidy(text).replace(/(?:的那个|那个|的)?[.。!]*$/, "");
  const [fitting, another] = choices.filter(({ label }) => [label, ...label.split(" · ")].map(tidy).includes(said));
  const chosen = fitting && !another ? fitting : choices[Number(/^\d{1,2}$/.exec(said)?.[0]) - 1];
  return chosen && { tool, arguments: JSON.stringify({ ...JSON.parse(input), ...chosen.arguments }) };
}
