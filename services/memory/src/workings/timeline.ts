import type { Filter } from "mongodb";
import { QifaError } from "#contracts";
import { findOwnReply, getTimeline, readWorkings, recordWait, type Timeline, workings } from "#contracts/workings";
import type { Kit } from "#service-kit";
import { ownConversation, readableConversation } from "../conversations/access.ts";
import { toTurns } from "../replies/present.ts";
import { type Store, type StoredTurn, turnId } from "../store.ts";

export function serveTimelines(kit: Kit, store: Store): void {
  async function timelineOf(filter: Filter<StoredTurn>): Promise<Timeline> {
    const stored = await store.turns.findOne(filter, { projection: { lesson: 0, outbox: 0 } });
    const [turn] = toTurns(stored ? [stored] : []);
    if (!stored || !turn) throw new QifaError("not_found", "There is no such reply.");
    const cards = stored.reply.parts.flatMap((part) => ("card" in part ? [part.card] : []));
    return { turn, cards, workings: workings.parse(stored.workings ?? {}), waited: stored.waited };
  }

  kit.serve(readWorkings, ({ conversationId, turn }, { school }) =>
    timelineOf({ _id: turnId(conversationId, turn), school }),
  );

  kit.serve(getTimeline, async ({ conversationId, messageId }, context) => {
    await readableConversation(store, conversationId, context);
    return timelineOf({ conversationId, "reply.id": messageId });
  });

  kit.serve(findOwnReply, async ({ conversationId, messageId }, context) => {
    await ownConversation(store, conversationId, context);
    const { turn } = await timelineOf({ conversationId, "reply.id": messageId, owed: { $ne: "reply" } });
    return { turn: turn.number };
  });

  kit.serve(recordWait, async ({ conversationId, messageId, ...waited }, context) => {
    await ownConversation(store, conversationId, context);
    await store.turns.updateOne(
      { conversationId, "reply.id": messageId, waited: { $exists: false } },
      { $set: { waited } },
    );
    return {};
  });
}
