import { QifaError } from "#contracts";
import { messageReceived } from "#contracts/events";
import type { appendMessage } from "#contracts/record";
import { screenByRules } from "#contracts/safety";
import { announcement, type Handler, isDuplicateKey, newId } from "#service-kit";
import { ownConversation } from "../conversations/access.ts";
import { missingConsent, titleFrom } from "../conversations/start.ts";
import { closedLesson } from "../periods/talk-time.ts";
import { LIGHT, type Store, type StoredTurn, turnId } from "../store.ts";
import { languageOf } from "./language.ts";

type Numbered = Omit<StoredTurn, "_id" | "conversationId" | "number" | "key">;

/** Stores a turn under the conversation's next number, unless its key is already there. */
export async function insertNext(
  store: Store,
  { conversationId, key }: Pick<StoredTurn, "conversationId" | "key">,
  make: (number: number, previous: StoredTurn | null) => Numbered,
): Promise<{ turn: StoredTurn; isNew: boolean }> {
  for (;;) {
    const previous = await store.turns.findOne({ conversationId }, { ...LIGHT, sort: { number: -1 } });
    const number = (previous?.number ?? 0) + 1;
    const turn = { ...make(number, previous), _id: turnId(conversationId, number), conversationId, number, key };
    try {
      await store.turns.insertOne(turn);
      return { turn, isNew: true };
    } catch (error) {
      if (!isDuplicateKey(error)) throw error;
    }
    // Either the key is taken, or another message took the number first.
    const existing = await store.turns.findOne({ conversationId, key }, LIGHT);
    if (existing) return { turn: existing, isNew: false };
  }
}

const overRate = (retryAfterSeconds: number | undefined) =>
  retryAfterSeconds === undefined
    ? undefined
    : new QifaError("rate_limited", "Too many requests. Please wait a moment.", { retryAfterSeconds });

export const append =
  (store: Store, dailyMinutes: number): Handler<typeof appendMessage> =>
  async ({ conversationId, message, retryAfterSeconds }, context) => {
    const { school, user } = context;
    const { mode, exerciseId, title } = await ownConversation(store, conversationId, context);

    // No limit may swallow a cry for help.
    const key = `message:${message.id}`;
    const refusal =
      missingConsent(user) ??
      overRate(retryAfterSeconds) ??
      (mode === "philosophy" ? await closedLesson(store, dailyMinutes, { conversationId, key }, context) : undefined);
    if (refusal) {
      const { level } = await context.call(screenByRules, { text: message.text, mode });
      // The next period may be a week away, which is too long for a bullied child to wait.
      const isHeard = level === "escalate" || (level === "caution" && refusal.code === "lesson_closed");
      if (!isHeard) throw refusal;
    }

    const now = new Date();
    const { turn, isNew } = await insertNext(store, { conversationId, key }, (number, previous) => ({
      school,
      mode,
      exerciseId,
      speaker: { userId: user.userId, isPupil: user.roles.includes("pupil"), age: user.age },
      message: {
        ...message,
        language: languageOf(message.text, previous?.message?.language ?? languageOf(title, context.language)),
      },
      createdAt: now,
      reply: { id: newId(), status: "streaming", parts: [] },
      owed: ["screening", "reply"],
      announcedAt: now,
      outbox: [announcement(messageReceived, { school, key: conversationId }, { turn: number })],
    }));

    // MongoDB stores UTF-8, in which half a surrogate pair has no form.
    if (!isNew && turn.message?.text !== Buffer.from(message.text).toString()) {
      throw new QifaError("conflict", "This id was already used for a message with other text.");
    }
    if (isNew) store.sendForTurn(turn._id, turn.outbox ?? []);
    // Also for a repeat, whose first sending may have died before this write.
    await store.conversations.updateOne(
      { _id: conversationId, "ended.turn": { $not: { $gte: turn.number } } },
      {
        $max: { updatedAt: turn.createdAt, activeTurn: turn.number },
        $set: title ? {} : { title: titleFrom(message.text) },
      },
    );
    return { turn: turn.number, isNew };
  };
