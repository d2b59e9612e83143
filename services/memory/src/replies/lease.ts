import { randomUUID } from "node:crypto";
import { QifaError } from "#contracts";
import { type appendReply, type claimTurn, LEASE_MS, type renewLease } from "#contracts/record";
import type { Handler } from "#service-kit";
import { turnsBetween } from "../record/read.ts";
import { LIGHT, type Store, turnId } from "../store.ts";
import type { Summariser } from "../summary/summarise.ts";
import { dueForSummary, firstVerbatimTurn } from "../summary/window.ts";
import { toTurns } from "./present.ts";
import { writeReply } from "./write.ts";

const stale = () => new QifaError("conflict", "The lease is stale, or the reply is closed.");
const expiry = () => new Date(Date.now() + LEASE_MS);

/** The conversation's lease is held on its oldest unanswered turn, which is what keeps replies in order. */
export const claim =
  (store: Store, keepSummarised: Summariser): Handler<typeof claimTurn> =>
  async ({ conversationId }, context) => {
    const { school } = context;
    const where = { school, conversationId };
    const oldest = await store.turns.findOne(
      { ...where, owed: "reply" },
      { sort: { number: 1 }, projection: { number: 1 } },
    );
    if (!oldest) return null;

    const lease = randomUUID();
    const [claimed, conversation, recent, taught] = await Promise.all([
      store.turns.findOneAndUpdate(
        { _id: oldest._id, owed: "reply", "lease.until": { $not: { $gt: new Date() } } },
        { $set: { lease: { token: lease, until: expiry() } } },
        LIGHT,
      ),
      dueForSummary(oldest.number) > 0 ? store.conversations.findOne({ _id: conversationId }) : null,
      turnsBetween(store, where, firstVerbatimTurn(oldest.number, 0), oldest.number - 1),
      store.turns.findOne({ ...where, lesson: { $exists: true } }, { sort: { number: -1 }, projection: { lesson: 1 } }),
    ]);
    const [turn] = toTurns(claimed ? [claimed] : []);
    if (!claimed || !turn) return null;
    const lesson: unknown = taught?.lesson === undefined ? undefined : JSON.parse(taught.lesson);
    if (conversation) keepSummarised(conversation, turn.number, context);
    const { text: summary = "", through = 0 } = conversation?.summary ?? {};
    const history = recent.filter(({ number }) => number >= firstVerbatimTurn(turn.number, through));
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
    const { lesson, workings, ...outcome } = ending ?? {};
    const written = await writeReply(
      store,
      { school, conversationId, number: turn },
      {
        parts,
        onlyIf,
        ending: ending && { ...outcome, status: "done" },
        also: { lesson: JSON.stringify(lesson), workings },
      },
    );
    if (!written) throw stale();
    return {};
  };
