import { searchFor } from "#contracts/knowledge";
import { renderPrompt } from "#prompts";
import { unlessAborted } from "#service-kit";
import type { Plan, Situation } from "../turn/mode.ts";
import { cardOf, quote, toSources } from "./sources.ts";

const PATIENCE_MS = 4000;

type Guard = (text: string) => Promise<string | undefined> | string | undefined;

/**
 * Lets a tutor explain a concept as the class's own material does. A passage that the tutor's guard objects to, such as
 * the open exercise worked out, is not used. Without material, or without the service, the plan stays as it is.
 */
export async function withClassMaterial<Lesson>(
  plan: Plan<Lesson>,
  { turn, context }: Situation<Lesson>,
  question: string,
  guard: Guard,
): Promise<Plan<Lesson>> {
  const { language, via } = turn.message;
  const userId = via === "group" ? undefined : turn.speaker.userId;
  const searching = context.call(searchFor, { query: question, userId, audience: "pupils", limit: 1 });
  const found = await unlessAborted(searching, AbortSignal.timeout(PATIENCE_MS)).catch(() => undefined);
  const [source] = toSources(found?.passages.filter(({ answers }) => answers) ?? []);
  if (!source || (await guard(source.text))) return plan;

  const material = renderPrompt("knowledge/material", language, { source }).text;
  const { draft } = plan;
  return {
    ...plan,
    cards: [...(plan.cards ?? []), cardOf([source])],
    prepared: `${quote([source], question, language)}\n\n${plan.prepared}`,
    draft: draft && {
      ...draft,
      messages: draft.messages.map((message, at, all) =>
        at === all.length - 1 ? { ...message, content: `${material}\n\n${message.content}` } : message,
      ),
    },
  };
}
