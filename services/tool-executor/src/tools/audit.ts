import { uniq } from "es-toolkit";
import { recordAudit } from "#contracts/identity";
import { findPeople } from "#contracts/people";
import { getToolCall, listToolCalls } from "#contracts/tools";
import { latestFirst } from "#service-kit";
import { noSuchCall } from "./calls.ts";
import { type Store, toRecord } from "./store.ts";

export async function serveAudit({ kit, calls }: Store): Promise<void> {
  kit.serve(getToolCall, async ({ id }, { user: { school, userId } }) => {
    const found = await calls.findOne({ _id: id, school, userId });
    if (!found) throw noSuchCall();
    return toRecord(found);
  });

  kit.serve(listToolCalls, async ({ status, tool, ...paging }, context) => {
    const { school, userId } = context.user;
    const page = await latestFirst(calls, { school, status, tool }, paging, toRecord);
    const [callers] = await Promise.all([
      context.call(findPeople, { ids: uniq(page.items.map((call) => call.userId)) }),
      // Results hold pupils' data, so reading them is itself on record.
      context.call(recordAudit, { actorId: userId, action: "tool-call.list" }),
    ]);
    const names = new Map(callers.items.map(({ id, name }) => [id, name]));
    const items = page.items.map(({ views, choices, ...call }) => ({
      ...call,
      userName: names.get(call.userId) ?? "",
    }));
    return { ...page, items };
  });

  await kit.personalData({
    async erase(userId, { school }) {
      const { deletedCount } = await calls.deleteMany({ school, $or: [{ userId }, { about: userId }] });
      return { "tool-calls": deletedCount };
    },
    // A result about a class names other children too, so a guardian is shown only that the look-up was made.
    async export(userId, { school }) {
      const found = await calls.find({ school, $or: [{ userId }, { about: userId }] }).toArray();
      return { toolCalls: found.map(({ title, createdAt }) => ({ title, createdAt: createdAt.toISOString() })) };
    },
    expire: (before, { school }) => calls.deleteMany({ school, createdAt: { $lt: before } }),
  });
}
