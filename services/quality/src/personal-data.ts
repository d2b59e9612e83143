import type { Kit } from "#service-kit";
import type { Store } from "./store.ts";
import { removeOccurrences } from "./triage/intake.ts";

export function personalData(store: Store): Parameters<Kit["personalData"]>[0] {
  const { ratings, cases, runs } = store;
  return {
    async erase(userId, { school }) {
      const { deletedCount } = await ratings.deleteMany({ school, userId });
      await cases.deleteMany({ school, quotes: userId });
      await runs.deleteMany({ school, quotes: userId });
      await removeOccurrences(store, { school, userId });
      return { ratings: deletedCount };
    },

    async expire(before, { school }) {
      await ratings.deleteMany({ school, at: { $lt: before } });
      await removeOccurrences(store, { school, at: { $lt: before } });
    },

    async export(userId, { school }) {
      const rows = await ratings.find({ school, userId }).toArray();
      return { ratings: rows.map(({ _id, rating, reason, at }) => ({ messageId: _id, rating, reason, at })) };
    },
  };
}
