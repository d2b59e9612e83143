import type { listGuardianNotices, withheldConversations } from "#contracts/incidents";
import { type Handler, latestFirst } from "#service-kit";
import type { Store } from "../store.ts";
import { peopleById } from "./read.ts";

export const listNotices =
  (store: Store): Handler<typeof listGuardianNotices> =>
  async (paging, context) => {
    const { school, userId } = context.user;
    const childIds = (await peopleById([userId], context))[userId]?.childIds ?? [];
    const children = await peopleById(childIds, context);
    const filter = { school, userId: { $in: childIds }, guardianNotice: "shown" as const };
    return latestFirst(store.incidents, filter, paging, ({ _id, userId, level, status, createdAt }) => ({
      ...{ id: _id, level, status },
      childName: children[userId]?.name ?? "",
      createdAt: createdAt.toISOString(),
    }));
  };

export const listWithheld =
  (store: Store): Handler<typeof withheldConversations> =>
  async ({ userId }, { school }) => {
    const ids = await store.incidents.distinct("conversationId", { school, userId, guardianNotice: { $ne: "shown" } });
    return { conversationIds: ids.filter((id) => typeof id === "string") };
  };
