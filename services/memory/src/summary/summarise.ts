import { z } from "zod";
import { askForJson } from "#model";
import { renderPrompt } from "#prompts";
import type { Context, Kit } from "#service-kit";
import { clip } from "../clip.ts";
import { indexExchanges, isQuotable } from "../recall/exchanges.ts";
import { turnsBetween } from "../record/read.ts";
import type { Store, StoredConversation } from "../store.ts";
import { dueForSummary } from "./window.ts";

const MAX_SUMMARY_LENGTH = 500;
// After a long spell without a model, the summary picks up from the latest turns, which fit its context.
const MOST_TURNS = 12;
const LINE_LENGTH = 200;

export type Summariser = (conversation: StoredConversation, turn: number, context: Context) => void;

/** Every turn asks, so a summary that failed or was lost in a crash is simply made on the next. */
export function summariser(kit: Kit, store: Store): Summariser {
  const underWay = new Set<string>();
  return (conversation, turn, context) => {
    const { _id, summary } = conversation;
    const through = dueForSummary(turn);
    if (through <= (summary?.through ?? 0) || underWay.has(_id)) return;
    underWay.add(_id);
    kit.inBackground("summarising", () =>
      summarise(store, conversation, through, context).finally(() => underWay.delete(_id)),
    );
  };
}

/** Folds the turns up to `through` into the conversation's summary, and makes them recallable. */
async function summarise(store: Store, conversation: StoredConversation, through: number, context: Context) {
  const { _id: conversationId, school, summary } = conversation;
  const first = 1 + Math.max(summary?.through ?? 0, through - MOST_TURNS);
  const turns = await turnsBetween(store, { school, conversationId }, first, through);
  const lines = turns
    .filter(isQuotable)
    .map(({ message, reply }) => ({ said: clip(message.text, LINE_LENGTH), replied: clip(reply.text, LINE_LENGTH) }));

  let text = summary?.text ?? "";
  if (lines.length > 0) {
    const prompt = renderPrompt("memory/summary", turns.at(-1)?.message.language ?? "zh", { earlier: text, lines });
    const answer = await askForJson(context, {
      priority: "background",
      purpose: "summary",
      messages: [{ role: "user", content: prompt.text }],
      schema: z.object({ summary: z.string().min(1) }),
      maxTokens: 500,
    });
    if (answer.kind === "unavailable") return;
    if (answer.kind === "answered") text = clip(answer.value.summary, MAX_SUMMARY_LENGTH);
  }

  await indexExchanges(store, turns, context);
  await store.conversations.updateOne(
    { _id: conversationId, "summary.through": { $not: { $gte: through } } },
    { $set: { summary: { text, through } } },
  );
}
