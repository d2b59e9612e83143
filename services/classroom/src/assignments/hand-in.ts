import type { InputOf } from "#contracts";
import { handIn, saveDraft } from "#contracts/assignments";
import { type Context, isDuplicateKey } from "#service-kit";
import { pupilInCare } from "../access.ts";
import { itemsOf } from "../exercises/present.ts";
import { newRound } from "../marking/queue.ts";
import { screenAnswer } from "../marking/screen.ts";
import { NO_FIGURE, rowId, type Store, type StoredAnswer, type Submission } from "../store.ts";
import { refusal } from "../words.ts";
import { assignmentSetFor } from "./homework.ts";
import { isRepeat, MOST_REVISIONS, obstacleTo } from "./rules.ts";

type Work = InputOf<typeof handIn>;
type Arrival = Omit<Submission, "revision" | "earlier">;

export function serveHandingIn(store: Store, markSoon: () => void): void {
  const { kit, submissions, drafts } = store;

  async function receive({ id, answers }: Work, context: Context) {
    const found = await assignmentSetFor(store, id, await pupilInCare(context.user.userId, context), context);
    const given = new Map(answers.map(({ exerciseId, text }) => [exerciseId, text]));
    const { items } = found.assignment;
    if (items.filter(({ exerciseId }) => given.has(exerciseId)).length < answers.length)
      throw refusal("invalid_input", "not-in-assignment", context);
    return { ...found, texts: items.map(({ exerciseId }) => given.get(exerciseId) ?? "") };
  }

  /** False if another request, or the teacher's first mark, got there first. */
  async function record(arrival: Arrival, earlier: Submission | undefined): Promise<boolean> {
    if (!earlier) {
      const inserting = submissions.insertOne({ ...arrival, revision: 1, earlier: [] });
      return inserting.then(Boolean, (error: unknown) => (isDuplicateKey(error) ? false : Promise.reject(error)));
    }
    const replaced = { handedInAt: earlier.handedInAt, texts: earlier.answers.map(({ text }) => text) };
    const { matchedCount } = await submissions.updateOne(
      { _id: arrival._id, revision: earlier.revision, "answers.mark.status": { $ne: "confirmed" } },
      { $set: arrival, $inc: { revision: 1 }, $push: { earlier: replaced } },
    );
    return matchedCount > 0;
  }

  async function take(input: Work, context: Context) {
    const { school, language, user } = context;
    const { userId } = user;
    const { assignment, classId, work, texts } = await receive(input, context);
    // Screening comes before any refusal, and if safety is away the marking queue does it later.
    const screened = await Promise.all(
      (await itemsOf(store, assignment, NO_FIGURE)).map((item, at) =>
        screenAnswer(context, userId, item, texts[at] ?? "").catch(() => undefined),
      ),
    );
    const support = screened.find((screening) => screening?.support)?.support;
    const receipt = (at: Date) => ({ handedInAt: at.toISOString(), late: at > assignment.dueAt, support });
    if (work && isRepeat(work, texts)) return receipt(work.handedInAt);

    const handedInAt = new Date();
    const obstacle = obstacleTo(work, assignment, handedInAt);
    if (!user.mayUseTutor) throw refusal("consent_required", "consent", context);
    if (obstacle) throw refusal("conflict", obstacle, context, { most: MOST_REVISIONS });
    if (texts.every((text) => text.trim() === "")) throw refusal("invalid_input", "nothing-written", context);

    const _id = rowId(userId, input.id);
    const answers = texts.map(
      (text, at): StoredAnswer => ({ text, mark: { status: "marking" }, isSensitive: screened[at]?.isSensitive }),
    );
    const arrival = { _id, school, assignmentId: input.id, userId, classId, language, handedInAt, answers };
    if (!(await record({ ...arrival, marking: newRound() }, work))) return undefined;
    markSoon();
    await drafts.deleteOne({ _id });
    return receipt(handedInAt);
  }

  kit.serve(handIn, async (input, context) => {
    // Each lost race means a further revision or a confirmed mark, and either leads to an answer.
    for (;;) {
      const receipt = await take(input, context);
      if (receipt) return receipt;
    }
  });

  kit.serve(saveDraft, async (input, context) => {
    const { school, user } = context;
    if (!user.mayUseTutor) throw refusal("consent_required", "consent", context);
    await receive(input, context);
    const draft = { school, assignmentId: input.id, userId: user.userId, answers: input.answers, savedAt: new Date() };
    await drafts.replaceOne({ _id: rowId(user.userId, input.id) }, draft, { upsert: true });
    return {};
  });
}
