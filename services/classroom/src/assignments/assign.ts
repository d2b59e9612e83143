import { groupBy, uniq } from "es-toolkit";
import { createAssignment, deleteAssignment, listAssignments, updateAssignment } from "#contracts/assignments";
import { DEFAULT_FULL_MARKS } from "#contracts/classroom";
import { type Context, latestFirst, newId } from "#service-kit";
import { classesTaught, classTaught } from "../access.ts";
import type { Store, StoredAssignment } from "../store.ts";
import { refusal } from "../words.ts";
import { SUMMARY, stateOf } from "./present.ts";
import { solutionsAreOut } from "./rules.ts";
import { assignmentTaught, isFrom, pupilsOf } from "./taught.ts";

export function serveAssigning(store: Store): void {
  const { kit, assignments, submissions } = store;

  /** A change reaches every class, so it is for the author or for someone who teaches them all. */
  async function changeable(id: string, context: Context): Promise<StoredAssignment> {
    const { assignment, classes } = await assignmentTaught(store, id, context);
    const isOwn = assignment.authorId === context.user.userId || context.user.roles.includes("admin");
    if (!isOwn && classes.length < assignment.classIds.length) throw refusal("forbidden", "shared", context);
    return assignment;
  }

  kit.serve(createAssignment, async ({ title, help, ...input }, context) => {
    const { school, user } = context;
    const [classIds, exerciseIds, dueAt] = [uniq(input.classIds), uniq(input.exerciseIds), new Date(input.dueAt)];
    const [classes, exercises] = await Promise.all([
      classesTaught(context, classIds),
      store.exercises.find({ _id: { $in: exerciseIds }, school }, { projection: { fullMarks: 1 } }).toArray(),
    ]);
    if (classes.length < classIds.length) throw refusal("not_found", "no-class", context);
    if (exercises.length < exerciseIds.length) throw refusal("not_found", "no-exercise", context);
    if (dueAt < new Date()) throw refusal("invalid_input", "past-due", context);

    const items = exerciseIds.map((exerciseId) => ({
      exerciseId,
      fullMarks: exercises.find(({ _id }) => _id === exerciseId)?.fullMarks ?? DEFAULT_FULL_MARKS,
    }));
    const assignment = { _id: newId(), school, authorId: user.userId, title, help, classIds, dueAt, items };
    await assignments.insertOne(assignment);
    return { id: assignment._id };
  });

  kit.serve(updateAssignment, async ({ id, dueAt, ...terms }, context) => {
    if (solutionsAreOut(await changeable(id, context), new Date()))
      await submissions.updateMany({ assignmentId: id }, { $set: { isClosed: true } });
    await assignments.updateOne({ _id: id }, { $set: { ...terms, dueAt: dueAt ? new Date(dueAt) : undefined } });
    return {};
  });

  kit.serve(deleteAssignment, async ({ id }, context) => {
    await changeable(id, context);
    // Withdrawn first and put back if need be, so that work which arrives meanwhile is never left without it.
    const hasWork = async () => (await submissions.countDocuments({ assignmentId: id }, { limit: 1 })) > 0;
    const withdrawn = (await hasWork()) ? null : await assignments.findOneAndDelete({ _id: id });
    if (await hasWork()) {
      if (withdrawn) await assignments.insertOne(withdrawn);
      throw refusal("conflict", "has-work", context);
    }
    await store.drafts.deleteMany({ school: context.school, assignmentId: id });
    return {};
  });

  kit.serve(listAssignments, async ({ classId, ...paging }, context) => {
    const taught = classId ? [await classTaught(classId, context)] : await classesTaught(context);
    const filter = { school: context.school, classIds: { $in: taught.map(({ id }) => id) } };
    const { items, nextCursor } = await latestFirst(assignments, filter, paging, (assignment) => ({
      assignment,
      classes: taught.filter(({ id }) => assignment.classIds.includes(id)),
    }));
    const assignmentId = { $in: items.map(({ assignment }) => assignment._id) };
    const [work, pupils] = await Promise.all([
      submissions.find({ assignmentId }, SUMMARY).toArray(),
      pupilsOf(uniq(items.flatMap(({ classes }) => classes)), [], context),
    ]);
    const byAssignment = groupBy(work, (submission) => submission.assignmentId);
    const states = items.map((item) => {
      const own = byAssignment[item.assignment._id]?.filter((submission) => isFrom(item.classes, submission));
      return stateOf(item, own ?? [], pupils);
    });
    return { items: states, nextCursor };
  });
}
