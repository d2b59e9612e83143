import { randomUUID } from "node:crypto";
import { QifaError } from "#contracts";
import { type appendReply, type claimTurn, LEASE_MS, type renewLease } from "#contracts/record";
import type { Handler } from "#service-kit";
import { LIGHT, type Store, type StoredTurn, turnId } from "../store.ts";
import type { Summariser } from "../summary/summarise.ts";
import { dueForSummary, firstVerbatimTurn } from "../summary/window.ts";
import { toTurns } from "./present.ts";
import { writeReply } from "./write.ts";

const stale = () => new QifaError("conflict", "The lease is stale, or the reply is closed.");
const expiry = () => new Date(Date.now() + LEASE_MS);

const WITH_LESSON = { projection: { workings: 0, outbox: 0 } } as const;

type Where = Pick<StoredTurn, "school" | "conversationId">;

/** The conversation's lease is held on its oldest unanswered turn, which is what keeps replies in order. */
async function leaseOldest(store: Store, where: Where, token: string): Promise<StoredTurn | undefined> {
  // A filter on the lease would pass over a held turn to the next, so the update itself decides.
  const isHeld = { $gt: ["$lease.until", new Date()] };
  const oldest = await store.turns.findOneAndUpdate(
    { ...where, owed: "reply" },
    [{ $set: { lease: { $cond: [isHeld, "$lease", { token, until: expiry() }] } } }],
    { ...LIGHT, sort: { number: 1 }, returnDocument: "after" },
  );
  return oldest?.lease?.token === token ? oldest : undefined;
}

/** A turn that safety answered has no lesson, and a long run of those may fill the recent ones. */
async function latestLesson(store: Store, where: Where, recent: StoredTurn[]): Promise<unknown> {
  let taught = recent.findLast(({ lesson }) => lesson !== undefined) ?? null;
  if (!taught && (recent[0]?.number ?? 1) > 1) {
    taught = await store.turns.findOne(
      { ...where, lesson: { $exists: true } },
      { ...WITH_LESSON, sort: { number: -1 } },
    );
  }
  return taught?.lesson && JSON.parse(taught.lesson);
}

export const claim =
  (store: Store, keepSummarised: Summariser): Handler<typeof claimTurn> =>
  async ({ conversationId }, context) => {
    const where = { school: context.school, conversationId };
    const lease = randomUUID();
    const claimed = await leaseOldest(store, where, lease);
    const [turn] = toTurns(claimed ? [claimed] : []);
    if (!claimed || !turn) return null;

    const before = { ...where, number: { $gte: firstVerbatimTurn(turn.number, 0), $lt: turn.number } };
    const [conversation, recent] = await Promise.all([
      dueForSummary(turn.number) > 0 ? store.conversations.findOne({ _id: conversationId }) : null,
      store.turns.find(before, WITH_LESSON).sort({ number: 1 }).toArray(),
    ]);
    const lesson = await latestLesson(store, where, recent);
    if (conversation) keepSummarised(conversation, turn.number, context);
    const { text: summary = "", through = 0 } = conversation?.summary ?? {};
    const history = toTurns(recent).filter(({ number }) => number >= firstVerbatimTurn(turn.number, through));
    return { lease, turn, history, summary, lesson, partsShown: claimed.reply.parts.length };
  };

export const renew =
  (store: Store): Handler<typeof renewLease> =>
  async ({ conversationId, turn, lease }, { school }) => {
    const { matchedCount } = await store.turns.updateOne(
      { _id: turnId(conversationId, turn), school, "lease.token": lease },
      { $set: { "lease.until": expiry() } },
    );
    if (matchedCount === 0) throw stale();
    return {};
  };

export const extend =
  (store: Store): Handler<typeof appendReply> =>
  async ({ conversationId, turn, lease, index, parts, ending }, { school }) => {
    const onlyIf = { "lease.token": lease, "reply.parts": { $size: index } };
    const { lesson, workings, fellShort, ...outcome } = ending ?? {};
    const written = await writeReply(
      store,
      { school, conversationId, number: turn },
      {
        parts,
        onlyIf,
        fellShort,
        ending: ending && { ...outcome, status: "done" },
        also: { lesson: JSON.stringify(lesson), workings },
      },
    );
    if (!written) throw stale();
    return {};
  };
