import { z } from "zod";
import type { Turn } from "#contracts/record";
import { askForJson } from "#model";
import { renderPrompt } from "#prompts";
import { wordsOf } from "#retrieval";
import { type Context, newId } from "#service-kit";
import { clip } from "../clip.ts";
import { isQuotable } from "../recall/exchanges.ts";
import type { Store } from "../store.ts";
import { proposedTrait, substantiate } from "./evidence.ts";

const MOST_LINES = 25;
const LINE_LENGTH = 150;

/** Adds what these turns show of a pupil to their profile. False if no model could be asked. */
export async function noteTraits(store: Store, turns: Turn[], context: Context): Promise<boolean> {
  const spoken = turns
    .filter((turn) => turn.speaker.isPupil && isQuotable(turn) && wordsOf(turn.message.text).length > 0)
    .slice(-MOST_LINES);
  const last = spoken.at(-1);
  if (!last) return true;

  const lines = spoken.map(({ message }) => clip(message.text, LINE_LENGTH));
  const answer = await askForJson(context, {
    priority: "background",
    purpose: "profile",
    messages: [{ role: "user", content: renderPrompt("memory/profile", last.message.language, { lines }).text }],
    schema: z.object({ traits: z.array(proposedTrait).max(8) }),
    maxTokens: 500,
  });
  if (answer.kind !== "answered") return answer.kind === "unreadable";

  for (const proposed of answer.value.traits) {
    const found = substantiate(proposed, spoken);
    if (!found) continue;
    const { kind, value, ...evidence } = found;
    await store.traits.updateOne(
      { school: context.school, userId: last.speaker.userId, kind, noted: value },
      {
        $set: { ...evidence, notedAt: new Date() },
        $setOnInsert: { _id: newId(), value, corrected: false, removed: false },
      },
      { upsert: true },
    );
  }
  return true;
}
