import { groupBy } from "es-toolkit";
import type { confirmMarks, Decision, Mark } from "#contracts/marks";
import type { Handler } from "#service-kit";
import { assignmentTaught, workOf } from "../assignments/taught.ts";
import { noteMark } from "../progress/progress.ts";
import type { Store, Submission } from "../store.ts";
import { refusal } from "../words.ts";

/** What the tools found stays with the mark, unless the teacher overrules it with full marks. */
function confirmed(proposal: Mark, { score, comment }: Pick<Decision, "score" | "comment">, fullMarks: number) {
  return {
    ...(score < fullMarks && proposal),
    status: "confirmed",
    score,
    comment,
    by: score === proposal.score ? proposal.by : "teacher",
    drafted: proposal.drafted && comment === proposal.comment,
    because: undefined,
  } satisfies Mark;
}

export const confirm =
  (store: Store): Handler<typeof confirmMarks> =>
  async ({ id, marks }, context) => {
    const taught = await assignmentTaught(store, id, context);
    const { items } = taught.assignment;
    const work = new Map((await workOf(store, taught)).map((submission) => [submission.userId, submission]));

    // Everything is checked before anything is written.
    const checked = marks.map((decision) => {
      const submission = work.get(decision.pupilId);
      const at = items.findIndex(({ exerciseId }) => exerciseId === decision.exerciseId);
      const [fullMarks, answer] = [items[at]?.fullMarks, submission?.answers[at]];
      if (!submission) throw refusal("not_found", "no-work", context);
      if (fullMarks === undefined || !answer) throw refusal("invalid_input", "not-in-assignment", context);
      if (decision.score > fullMarks)
        throw refusal("invalid_input", "over-full-marks", context, { number: at + 1, fullMarks });
      const mark = confirmed(answer.mark, decision, fullMarks);
      return { ...decision, submission, at, mark, share: decision.score / fullMarks };
    });

    async function apply({ _id, school, userId, revision, handedInAt }: Submission, decisions: typeof checked) {
      const $set = Object.fromEntries(decisions.map(({ at, mark }) => [`answers.${at}.mark`, mark]));
      if ((await store.submissions.updateOne({ _id, revision }, { $set })).matchedCount === 0) return 0;
      await store.progress.bulkWrite(
        decisions.map(({ exerciseId, share, mark: { error } }) =>
          noteMark({ school, userId, exerciseId }, { at: handedInAt, confirmedAt: new Date(), share, error }),
        ),
      );
      // The pupils' ids are nested in this request, where the kit does not look for the erased.
      if (store.kit.isErased(userId)) await store.progress.deleteMany({ school, userId });
      return decisions.length;
    }

    const current = groupBy(
      checked.filter(({ revision, submission }) => revision === submission.revision),
      ({ pupilId }) => pupilId,
    );
    const counts = await Promise.all(
      [...work.values()].map((submission) => {
        const decisions = current[submission.userId];
        return decisions ? apply(submission, decisions) : 0;
      }),
    );
    const applied = counts.reduce((sum, count) => sum + count, 0);
    return { confirmed: applied, outdated: marks.length - applied };
  };
