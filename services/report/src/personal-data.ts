import { withheldConversations } from "#contracts/incidents";
import type { Kit } from "#service-kit";
import { setSharing } from "./feed/consent.ts";
import type { Reporter } from "./reporter.ts";

const EXPIRED_AT_ONCE = 500;

export function personalData(reporter: Reporter): Parameters<Kit["personalData"]>[0] {
  const { reports, versions, transcripts, jobs, participants, entries, codings } = reporter;
  const derived = [entries, versions, transcripts, codings];
  return {
    async erase(userId, { school }) {
      await setSharing(reporter, userId, false);
      for (const collection of [jobs, ...derived]) await collection.deleteMany({ school, userId });
      await codings.deleteMany({ school, coderId: userId });
      await participants.deleteOne({ _id: userId, school });
      return { reports: (await reports.deleteMany({ school, userId })).deletedCount };
    },

    async expire(before, { school }) {
      for (;;) {
        const old = reports.find({ school, lastSpokenAt: { $lt: before } }, { projection: { _id: 1 } });
        const ids = (await old.limit(EXPIRED_AT_ONCE).toArray()).map(({ _id }) => _id);
        if (ids.length === 0) return;
        // The report goes last: only it leads to the rest if this has to be repeated.
        for (const collection of derived) await collection.deleteMany({ reportId: { $in: ids } });
        await jobs.deleteMany({ _id: { $in: ids } });
        await reports.deleteMany({ _id: { $in: ids } });
      }
    },

    async export(userId, context) {
      const { conversationIds } = await context.call(withheldConversations, { userId });
      const shown = { school: context.school, userId, isEmpty: false, _id: { $nin: conversationIds } };
      const found = await reports.find(shown, { sort: { _id: 1 } }).toArray();
      return { reports: found.map(({ _id, report }) => ({ conversationId: _id, ...report })) };
    },
  };
}
