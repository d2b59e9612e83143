import { messageReceived } from "#contracts/events";
import { discardTrial, sayInTrial, TRIAL_PREFIX } from "#contracts/workings";
import { announcement, type Kit, newId } from "#service-kit";
import { insertNext } from "../record/append.ts";
import { languageOf } from "../record/language.ts";
import type { Store } from "../store.ts";

const ABANDONED_MS = 60 * 60_000;

/** A trial has turns but no conversation, so nothing lists it, ends it or digests it. */
export function serveTrials(kit: Kit, store: Store): void {
  kit.serve(sayInTrial, async ({ conversationId, text, ...setting }, { school, language }) => {
    const [id, now] = [newId(), new Date()];
    const { turn } = await insertNext(store, { conversationId, key: `message:${id}` }, (number, previous) => ({
      ...setting,
      school,
      message: { id, text, via: "typed", language: languageOf(text, previous?.message?.language ?? language) },
      createdAt: now,
      reply: { id: newId(), status: "streaming", parts: [] },
      owed: ["screening", "reply"],
      announcedAt: now,
      outbox: [announcement(messageReceived, { school, key: conversationId }, { turn: number })],
    }));
    store.sendForTurn(turn._id, turn.outbox ?? []);
    return { turn: turn.number };
  });

  kit.serve(discardTrial, async ({ conversationId }, { school }) => {
    await store.turns.deleteMany({ school, conversationId });
    return {};
  });

  kit.every("removing abandoned trials", 10 * 60_000, () =>
    store.turns.deleteMany({
      conversationId: { $regex: `^${TRIAL_PREFIX}` },
      createdAt: { $lt: new Date(Date.now() - ABANDONED_MS) },
    }),
  );
}
