import { getHomework, type Homework, type HomeworkItem, listHomework } from "#contracts/assignments";
import { recordAudit } from "#contracts/identity";
import { withheldConversations } from "#contracts/incidents";
import type { Person } from "#contracts/people";
import { type Context, latestFirst, type Page } from "#service-kit";
import { isGuardianOf, pupilInCare } from "../access.ts";
import { itemsOf, withoutKey } from "../exercises/present.ts";
import { rowId, type Store, type StoredAssignment } from "../store.ts";
import { refusal } from "../words.ts";
import { SUMMARY, toHomework } from "./present.ts";
import { isReleased, obstacleTo } from "./rules.ts";

/** An assignment of the pupil's class, or one that they handed in before changing class. */
export async function assignmentSetFor(store: Store, id: string, pupil: Person, context: Context) {
  const [assignment, work] = await Promise.all([
    store.assignments.findOne({ _id: id, school: context.school }),
    store.submissions.findOne({ _id: rowId(pupil.id, id) }, { projection: { earlier: 0 } }),
  ]);
  const classId = work?.classId ?? assignment?.classIds.find((candidate) => candidate === pupil.classId);
  if (!assignment || !classId) throw refusal("not_found", "no-assignment", context);
  return { assignment, classId, work: work ?? undefined };
}

export async function homeworkOf(
  store: Store,
  school: string,
  pupil: Person,
  paging: { cursor?: string; limit: number },
): Promise<Page<Homework>> {
  const assignmentId = paging.cursor ? { $lt: paging.cursor } : undefined;
  const work = await store.submissions
    .find(
      { school, userId: pupil.id, assignmentId },
      { ...SUMMARY, sort: { assignmentId: -1 }, limit: paging.limit + 1 },
    )
    .toArray();
  const handedIn = new Map(work.map((submission) => [submission.assignmentId, submission]));
  const ofClass = { classIds: { $in: pupil.classId ? [pupil.classId] : [] } };
  const filter = { school, $or: [ofClass, { _id: { $in: [...handedIn.keys()] } }] };
  return latestFirst(store.assignments, filter, paging, (row) => toHomework(row, handedIn.get(row._id)));
}

/** The conversations that the caller, being the pupil's guardian, may not know of. Nothing for anyone else. */
export async function withheldFromCaller(pupilId: string, context: Context): Promise<string[] | undefined> {
  if (!(await isGuardianOf(pupilId, context))) return undefined;
  return (await context.call(withheldConversations, { userId: pupilId })).conversationIds;
}

/** Exercises that are set again in an assignment which the pupil's class can still hand in on time. */
async function stillSet({ assignments }: Store, { school, items }: StoredAssignment, { classId }: Person) {
  if (!classId) return [];
  const exerciseIds = { $in: items.map(({ exerciseId }) => exerciseId) };
  const open = { school, classIds: classId, dueAt: { $gte: new Date() }, "items.exerciseId": exerciseIds };
  return assignments.distinct("items.exerciseId", open);
}

export function serveHomework(store: Store): void {
  store.kit.serve(listHomework, async (paging, context) =>
    homeworkOf(store, context.school, await pupilInCare(context.user.userId, context), paging),
  );

  store.kit.serve(getHomework, async ({ id, pupilId }, context) => {
    const { userId } = context.user;
    const pupil = await pupilInCare(pupilId ?? userId, context);
    const isOwn = pupil.id === userId;
    const { assignment, work } = await assignmentSetFor(store, id, pupil, context);
    const lessonIds = assignment.items.map(({ exerciseId }) => rowId(pupil.id, exerciseId));
    const [items, draft, lessons, heldBack, withheld] = await Promise.all([
      itemsOf(store, assignment),
      isOwn ? store.drafts.findOne({ _id: rowId(userId, id) }) : undefined,
      store.progress.find({ _id: { $in: lessonIds } }).toArray(),
      stillSet(store, assignment, pupil),
      withheldFromCaller(pupil.id, context),
      isOwn ||
        context.call(recordAudit, { actorId: userId, action: "homework.read", subjectId: pupil.id, resourceId: id }),
    ]);

    const now = new Date();
    const shown = items.map(({ exercise, fullMarks }, at): HomeworkItem => {
      const { text, mark, isSensitive } = work?.answers[at] ?? {};
      const { score = 0, comment = "", drafted = false } = mark ?? {};
      const conversationId = lessons.find(({ exerciseId }) => exerciseId === exercise._id)?.latest?.conversationId;
      const key = { answer: exercise.mode === "maths" ? exercise.answer : undefined, solution: exercise.solution };
      return {
        exercise: withoutKey(exercise),
        fullMarks,
        text: withheld && isSensitive !== false ? undefined : text,
        draft: draft?.answers.find(({ exerciseId }) => exerciseId === exercise._id)?.text,
        mark: mark?.status === "confirmed" ? { score, comment, drafted } : undefined,
        released: isReleased(assignment, work, now) && !heldBack.includes(exercise._id) ? key : undefined,
        conversationId: withheld?.includes(conversationId ?? "") ? undefined : conversationId,
      };
    });
    return { ...toHomework(assignment, work), items: shown, mayHandIn: isOwn && !obstacleTo(work, assignment, now) };
  });
}
