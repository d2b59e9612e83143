import type { Kit } from "#service-kit";
import type { Store } from "./store.ts";

export function personalData({ submissions, drafts, progress }: Store): Parameters<Kit["personalData"]>[0] {
  return {
    async erase(userId, { school }) {
      const own = { school, userId };
      const [handedIn, saved, rows] = await Promise.all([
        submissions.deleteMany(own),
        drafts.deleteMany(own),
        progress.deleteMany(own),
      ]);
      return { homework: handedIn.deletedCount + saved.deletedCount, progress: rows.deletedCount };
    },

    async expire(before, { school }) {
      await submissions.deleteMany({ school, handedInAt: { $lt: before } });
      await drafts.deleteMany({ school, savedAt: { $lt: before } });
      await progress.deleteMany({ school, touchedAt: { $lt: before } });
    },

    /** A guardian can ask for this, so it holds no unconfirmed mark and no words in which safety saw a risk. */
    async export(userId, { school }) {
      const own = { school, userId };
      const homework = (await submissions.find(own).toArray()).map(({ assignmentId, handedInAt, answers }) => ({
        assignmentId,
        handedInAt,
        answers: answers.map(({ text, isSensitive, mark: { status, score, comment, drafted } }) => ({
          text: isSensitive === false ? text : undefined,
          ...(status === "confirmed" && { score, comment, commentDraftedByAi: drafted }),
        })),
      }));
      const projection = { _id: 0, exerciseId: 1, hints: 1, slip: 1, solvedAt: 1, mark: 1, touchedAt: 1 };
      return { homework, progress: await progress.find(own, { projection }).toArray() };
    },
  };
}
