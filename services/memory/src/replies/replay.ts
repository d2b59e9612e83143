import type { readReplyEvents } from "#contracts/record";
import type { Handler } from "#service-kit";
import { ownConversation } from "../conversations/access.ts";
import { LIGHT, type Store } from "../store.ts";
import { toEvents } from "./present.ts";

const TURNS_PER_READ = 100;

export const replay =
  (store: Store): Handler<typeof readReplyEvents> =>
  async ({ conversationId, fromTurn }, context) => {
    await ownConversation(store, conversationId, context);
    const turns = await store.turns
      .find({ conversationId, number: { $gte: fromTurn } }, LIGHT)
      .sort({ number: 1 })
      .limit(TURNS_PER_READ)
      .toArray();

    const open = turns.findIndex(({ owed }) => owed.includes("reply"));
    if (open >= 0) return { events: turns.slice(0, open + 1).flatMap(toEvents), next: "open-reply" };
    return { events: turns.flatMap(toEvents), next: turns.length === TURNS_PER_READ ? "more" : "nothing" };
  };
