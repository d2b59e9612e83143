import type { Mark } from "#contracts/marks";
import { newId } from "#service-kit";
import { itemsOf } from "../exercises/present.ts";
import { NO_FIGURE, type Store, type Submission } from "../store.ts";
import { screenAnswer } from "./screen.ts";
import { markAnswer } from "./workflow.ts";

const SWEEP_MS = 1_000;
const LEASE_MS = 10_000;
const RETRY_MS = 2_000;
const LONGEST_RETRY_MS = 60_000;
/** After about a minute without its tool, an answer goes to the teacher. */
const MOST_TRIES = 5;
const MOST_AT_ONCE = 64;

const after = (ms: number) => new Date(Date.now() + ms);

export const newRound = (): NonNullable<Submission["marking"]> => ({ round: newId(), dueAt: new Date(), tries: 0 });

/** After an exercise has changed, owes new marks for the answers to it that are not confirmed. */
export async function markAgain({ assignments, submissions }: Store, exerciseId: string): Promise<void> {
  for await (const { _id: assignmentId, items } of assignments.find({ "items.exerciseId": exerciseId })) {
    const mark = `answers.${items.findIndex((item) => item.exerciseId === exerciseId)}.mark`;
    await submissions.updateMany(
      { assignmentId, [`${mark}.status`]: { $ne: "confirmed" } },
      { $set: { [mark]: { status: "marking" }, marking: newRound() } },
    );
  }
}

/** Each mark is stored as it comes, unless the pupil has handed in again or the teacher has got there first. */
async function markSubmission(store: Store, submission: Submission, isLastTry: boolean): Promise<void> {
  const { _id, school, language, userId, assignmentId, answers, marking } = submission;
  const client = store.kit.onBehalfOf({ caller: { kind: "service", school }, language });
  const assignment = await store.assignments.findOne({ _id: assignmentId });
  const items = assignment ? await itemsOf(store, assignment, NO_FIGURE) : [];
  const thisRound = { _id, "marking.round": marking?.round };

  const outcomes = await Promise.allSettled(
    items.map(async (item, at) => {
      const answer = answers[at];
      if (!answer) return;
      if (answer.isSensitive === undefined) {
        answer.isSensitive = (await screenAnswer(client, userId, item, answer.text)).isSensitive;
        await store.submissions.updateOne(thisRound, { $set: { [`answers.${at}.isSensitive`]: answer.isSensitive } });
      }
      if (answer.mark.status !== "marking") return;
      const mark = await markAnswer(client, item, answer, submission).catch((error: unknown): Mark => {
        if (!isLastTry) throw error;
        return { status: "needs-teacher", because: "no-tools" };
      });
      await store.submissions.updateOne(
        { ...thisRound, [`answers.${at}.mark.status`]: "marking" },
        { $set: { [`answers.${at}.mark`]: mark } },
      );
    }),
  );
  const failure = outcomes.find((outcome) => outcome.status === "rejected");
  if (failure) throw failure.reason;
}

/** Marks whatever the record says is owed. Returns the way to have it look at once. */
export function startMarking(store: Store): () => void {
  const { kit, submissions } = store;
  let running = 0;
  let isStopping = false;
  kit.onStopping(() => {
    isStopping = true;
  });

  async function work(submission: Submission) {
    const { round, tries = 1 } = submission.marking ?? {};
    const thisRound = { _id: submission._id, "marking.round": round };
    const putOff = (ms: number) => submissions.updateOne(thisRound, { $set: { "marking.dueAt": after(ms) } });
    // A model or a queue of programs can take minutes.
    const renewal = setInterval(() => kit.inBackground("renewing a lease", () => putOff(LEASE_MS)), LEASE_MS / 3);
    try {
      await markSubmission(store, submission, tries > MOST_TRIES);
      await submissions.updateOne(thisRound, { $unset: { marking: "" } });
    } catch (error) {
      await putOff(Math.min(RETRY_MS * 2 ** (tries - 1), LONGEST_RETRY_MS));
      throw error;
    } finally {
      clearInterval(renewal);
      running -= 1;
    }
  }

  async function takeWhatIsOwed() {
    while (running < MOST_AT_ONCE && !isStopping) {
      const owed = await submissions.findOneAndUpdate(
        { "marking.dueAt": { $lte: new Date() } },
        { $set: { "marking.dueAt": after(LEASE_MS) }, $inc: { "marking.tries": 1 } },
        { sort: { "marking.dueAt": 1 }, returnDocument: "after", projection: { earlier: 0 } },
      );
      if (!owed) return;
      running += 1;
      kit.inBackground("marking", () => work(owed));
    }
  }

  kit.every("looking for work to mark", SWEEP_MS, takeWhatIsOwed);
  return () => kit.inBackground("looking for work to mark", takeWhatIsOwed);
}
