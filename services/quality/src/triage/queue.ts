import { uniq } from "es-toolkit";
import { QifaError } from "#contracts";
import type { Script } from "#contracts/cases";
import { recordAudit } from "#contracts/identity";
import type { getTriageItem, listTriage, Signal, setItemStatus, TriageItem } from "#contracts/quality";
import { readTurn } from "#contracts/record";
import { type Context, type Handler, latestFirst } from "#service-kit";
import { presentCase } from "../cases/present.ts";
import { maskFor } from "../masking.ts";
import type { Store, StoredItem, StoredOccurrence } from "../store.ts";
import { isOrdinary } from "./diagnose.ts";

const OCCURRENCES_SHOWN = 20;
const EARLIER_MESSAGES = 10;

const notFound = () => new QifaError("not_found", "There is no such item.");

export async function findItem(store: Store, id: string, school: string): Promise<StoredItem> {
  const item = await store.items.findOne({ _id: id, school });
  if (!item) throw notFound();
  return item;
}

async function summarise(store: Store, items: StoredItem[]): Promise<TriageItem[]> {
  const tallies = await store.occurrences
    .aggregate<{ _id: string; question: string; count: number; signals: Signal[][] }>([
      { $match: { itemId: { $in: items.map(({ _id }) => _id) } } },
      { $sort: { itemId: 1, at: -1 } },
      {
        $group: {
          _id: "$itemId",
          question: { $first: "$question" },
          count: { $sum: 1 },
          signals: { $addToSet: "$signals" },
        },
      },
    ])
    .toArray();
  return items.flatMap(({ _id: id, mode, cause, status, lastAt }) => {
    const tally = tallies.find(({ _id }) => _id === id);
    if (!tally) return [];
    const { question, count, signals } = tally;
    return {
      id,
      mode,
      cause,
      status,
      question,
      count,
      signals: uniq(signals.flat()).sort(),
      lastAt: lastAt.toISOString(),
    };
  });
}

export const list =
  (store: Store): Handler<typeof listTriage> =>
  async ({ status, ...paging }, context) => {
    await context.call(recordAudit, { actorId: context.user.userId, action: "triage.list" });
    const page = await latestFirst(store.items, { school: context.school, status }, paging, (item) => item);
    return { ...page, items: await summarise(store, page.items) };
  };

/** The user's side of the conversation up to the bad answer, masked. */
export async function scriptOf(
  { conversationId, turn: number, userId }: StoredOccurrence,
  context: Context,
): Promise<Script> {
  const [{ turn, history }, mask] = await Promise.all([
    context.call(readTurn, { conversationId, turn: number, earlier: EARLIER_MESSAGES }),
    maskFor([userId], context),
  ]);
  const say = [...history.filter(isOrdinary), turn].map(({ message }) => mask(message.text));
  return {
    mode: turn.mode,
    exerciseId: turn.exerciseId,
    age: turn.speaker.isPupil ? turn.speaker.age : undefined,
    say,
  };
}

export const latestOccurrences = (store: Store, itemId: string): Promise<StoredOccurrence[]> =>
  store.occurrences.find({ itemId }, { sort: { at: -1 }, limit: OCCURRENCES_SHOWN }).toArray();

export const get =
  (store: Store): Handler<typeof getTriageItem> =>
  async ({ id }, context) => {
    const [item] = await summarise(store, [await findItem(store, id, context.school)]);
    const [rows, made] = await Promise.all([latestOccurrences(store, id), store.cases.findOne({ _id: id })]);
    if (!item || !rows[0]) throw notFound();
    const read = { actorId: context.user.userId, action: "triage.read", resourceId: id };
    await Promise.all(
      uniq(rows.map(({ userId }) => userId)).map((subjectId) => context.call(recordAudit, { ...read, subjectId })),
    );

    const occurrences = rows.map(({ _id: messageId, conversationId, question, reply, reason, signals, at }) => ({
      ...{ conversationId, messageId, question, reply, reason, signals },
      at: at.toISOString(),
    }));
    // The conversation may have passed its retention period a moment before the occurrence.
    const script = await scriptOf(rows[0], context).catch(() => ({ mode: item.mode, say: [item.question] }));
    return { ...item, occurrences, script, case: made ? presentCase(made) : undefined };
  };

export const setStatus =
  (store: Store): Handler<typeof setItemStatus> =>
  async ({ id, status }, { school }) => {
    await findItem(store, id, school);
    if (status === "handled" && !(await store.cases.findOne({ _id: id }))?.lastRun?.passed) {
      throw new QifaError("conflict", "An item is handled only once its case has passed.");
    }
    await store.items.updateOne({ _id: id }, { $set: { status } });
    return {};
  };
