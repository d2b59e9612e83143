import { Mutex, uniq } from "es-toolkit";
import type { Filter } from "mongodb";
import { hasCode } from "#contracts";
import { readWorkings, type Timeline } from "#contracts/workings";
import { embedTexts, wordsOf } from "#retrieval";
import { type Context, newId } from "#service-kit";
import { maskFor } from "../masking.ts";
import type { Store, StoredItem, StoredOccurrence } from "../store.ts";
import { likelyCause, signalsOf } from "./diagnose.ts";
import { type Comparable, mostSimilar } from "./similar.ts";

const EXCERPT_LENGTH = 2_000;
const ITEMS_COMPARED = 200;

// A class asks the same thing at the same moment, and each would otherwise start an item of its own.
const grouping = new Mutex();

/** Puts a turn in the queue, or takes it out, as its workings and its rating now stand. Safe to repeat. */
export async function triage(
  store: Store,
  key: { conversationId: string; turn: number },
  context: Context,
): Promise<void> {
  const timeline = await context.call(readWorkings, key).catch((error: unknown) => {
    if (!hasCode(error, "not_found")) throw error;
  });
  if (!timeline) return;
  const { school } = context;
  const { reply, message, speaker } = timeline.turn;
  const _id = reply.id;
  const standing = async () => {
    const [rated, known] = await Promise.all([store.ratings.findOne({ _id }), store.occurrences.findOne({ _id })]);
    return { known, reason: rated?.reason, signals: signalsOf(timeline, rated?.rating) };
  };
  const before = await standing();
  if (before.signals.length === 0 && !before.known) return;

  const mask = await maskFor([speaker.userId], context);
  const excerpt = (text: string) => mask(text).slice(0, EXCERPT_LENGTH);
  const question = excerpt(message.text);
  const asked = { question, words: uniq(wordsOf(question)), embedding: await embeddingOf(question, context) };

  await grouping.acquire();
  try {
    // Read again, since the user may have rated the reply meanwhile.
    const { known, reason, signals } = await standing();
    if (signals.length === 0 || store.kit.isErased(speaker.userId)) return await removeOccurrences(store, { _id });
    const itemId = known?.itemId ?? (await itemFor(store, school, timeline, asked));
    const found = { ...key, ...asked, school, itemId, signals, reason, userId: speaker.userId, at: new Date() };
    await store.occurrences.replaceOne({ _id }, { ...found, reply: excerpt(reply.text) }, { upsert: true });
    // Someone's complaint outweighs an earlier decision that there was no fault.
    const reopened = signals.includes("thumbs-down") && { status: "open" as const };
    await store.items.updateOne(
      { _id: itemId, status: { $ne: "handled" } },
      { $set: { lastAt: found.at, ...reopened } },
    );
  } finally {
    grouping.release();
  }
  if (store.kit.isErased(speaker.userId)) await removeOccurrences(store, { _id });
}

async function embeddingOf(text: string, context: Context): Promise<Comparable["embedding"]> {
  const embedded = await embedTexts(context, { priority: "live", purpose: "triage", texts: [text] });
  return embedded && { model: embedded.model, vector: [...(embedded.vectors[0] ?? [])] };
}

/** A fault that comes back after it was handled starts a new item. */
async function itemFor(store: Store, school: string, timeline: Timeline, asked: Comparable): Promise<string> {
  const kind = { school, mode: timeline.turn.mode, cause: likelyCause(timeline) };
  const candidates = await store.items
    .aggregate<StoredOccurrence>([
      { $match: { ...kind, status: { $in: ["open", "dismissed"] } } satisfies Filter<StoredItem> },
      { $sort: { lastAt: -1 } },
      { $limit: ITEMS_COMPARED },
      {
        $lookup: {
          from: "occurrences",
          localField: "_id",
          foreignField: "itemId",
          pipeline: [{ $sort: { at: 1 } }, { $limit: 1 }],
          as: "first",
        },
      },
      { $unwind: "$first" },
      { $replaceWith: "$first" },
    ])
    .toArray();
  const similar = mostSimilar(asked, candidates);
  if (similar) return similar.itemId;
  return (await store.items.insertOne({ ...kind, _id: newId(), status: "open", lastAt: new Date() })).insertedId;
}

/** An item goes with its last occurrence. Its case stays. */
export async function removeOccurrences(
  { occurrences, items }: Store,
  filter: Filter<StoredOccurrence>,
): Promise<void> {
  const touched = await occurrences.distinct("itemId", filter);
  await occurrences.deleteMany(filter);
  const remaining = await occurrences.distinct("itemId", { itemId: { $in: touched } });
  await items.deleteMany({ _id: { $in: touched, $nin: remaining } });
}
