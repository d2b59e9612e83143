import type { listRatings as listing, rateReply } from "#contracts/quality";
import { screenOtherText } from "#contracts/safety";
import { findOwnReply } from "#contracts/workings";
import type { Handler } from "#service-kit";
import { maskFor } from "../masking.ts";
import type { Store } from "../store.ts";
import { triage } from "../triage/intake.ts";

export const rate =
  (store: Store): Handler<typeof rateReply> =>
  async ({ conversationId, messageId, rating, reason: typed }, context) => {
    const { school, user } = context;
    const { userId } = user;
    const { turn } = await context.asCaller.call(findOwnReply, { conversationId, messageId });

    const text = typed?.trim();
    const screened = text ? await context.call(screenOtherText, { text, userId, source: "feedback" }) : undefined;
    // What safety has taken up is for safeguarding staff, not for whoever mends prompts.
    const reason = text && screened?.level === "normal" ? (await maskFor([userId], context))(text) : undefined;

    if (rating === null) await store.ratings.deleteOne({ _id: messageId });
    else {
      const rated = { school, userId, conversationId, rating, reason, at: new Date() };
      await store.ratings.replaceOne({ _id: messageId }, rated, { upsert: true });
    }
    await triage(store, { conversationId, turn }, context);
    return { support: screened?.answer };
  };

export const listRatings =
  (store: Store): Handler<typeof listing> =>
  async ({ conversationId }, { school, user }) => {
    const rows = await store.ratings.find({ school, userId: user.userId, conversationId }).toArray();
    return { items: rows.map(({ _id, rating }) => ({ messageId: _id, rating })), nextCursor: null };
  };
