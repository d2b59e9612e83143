import { QifaError } from "#contracts";
import type { Conversation, getConversation, listConversations } from "#contracts/conversation";
import { type Handler, toPage } from "#service-kit";
import { positionAfter, toMessages } from "../replies/present.ts";
import { LIGHT, type Store, type StoredConversation } from "../store.ts";
import { hiddenFromGuardian, permitReading, readableConversation } from "./access.ts";

export function toConversation({ _id, createdAt, updatedAt, ...stored }: StoredConversation): Conversation {
  const { userId, mode, exerciseId, title, hidden } = stored;
  const times = { createdAt: createdAt.toISOString(), updatedAt: updatedAt.toISOString() };
  return { id: _id, userId, mode, exerciseId, title, hidden, ...times };
}

/** A cursor is a number, then perhaps an id that breaks ties. */
function readCursor(cursor: string): { at: number; id: string } {
  const [, at, id = ""] = /^(\d{1,15})(?:_(.+))?$/.exec(cursor) ?? [];
  if (!at) throw new QifaError("invalid_input", "cursor: must be the nextCursor of an earlier page");
  return { at: Number(at), id };
}

export const list =
  (store: Store): Handler<typeof listConversations> =>
  async ({ userId: asked, mode, exerciseId, cursor, limit }, context) => {
    const userId = asked ?? context.user.userId;
    await permitReading(userId, { action: "conversation.list" }, context);

    const last = cursor ? readCursor(cursor) : undefined;
    const earlier = last && [
      { updatedAt: { $lt: new Date(last.at) } },
      { updatedAt: new Date(last.at), _id: { $lt: last.id } },
    ];
    const hidden = userId === context.user.userId ? false : undefined;
    const _id = { $nin: await hiddenFromGuardian(userId, context) };
    const rows = await store.conversations
      .find({ _id, school: context.school, userId, mode, exerciseId, hidden, $or: earlier })
      .sort({ updatedAt: -1, _id: -1 })
      .limit(limit + 1)
      .toArray();
    const { items, nextCursor } = toPage(rows, limit, ({ updatedAt, _id }) => `${updatedAt.getTime()}_${_id}`);
    return { items: items.map(toConversation), nextCursor };
  };

export const get =
  (store: Store): Handler<typeof getConversation> =>
  async ({ id, cursor, limit }, context) => {
    const conversation = await readableConversation(store, id, context);
    const rows = await store.turns
      .find({ conversationId: id, number: cursor ? { $lt: readCursor(cursor).at } : undefined }, LIGHT)
      .sort({ number: -1 })
      .limit(limit + 1)
      .toArray();
    const { items, nextCursor } = toPage(rows, limit, ({ number }) => String(number));
    const turns = items.reverse();
    return {
      ...toConversation(conversation),
      messages: turns.flatMap(toMessages),
      nextCursor,
      position: positionAfter(turns),
    };
  };
