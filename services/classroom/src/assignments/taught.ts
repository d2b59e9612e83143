import { uniq } from "es-toolkit";
import type { Person, SchoolClass } from "#contracts/people";
import type { Context } from "#service-kit";
import { byName, classesTaught, peopleAmong } from "../access.ts";
import type { Store, StoredAssignment, Submission } from "../store.ts";
import { refusal } from "../words.ts";

/** An assignment as one teacher has it: with those of its classes that they teach. */
export interface Taught {
  assignment: StoredAssignment;
  classes: SchoolClass[];
}

export async function assignmentTaught(store: Store, id: string, context: Context, only?: string): Promise<Taught> {
  const assignment = await store.assignments.findOne({ _id: id, school: context.school });
  const ids = assignment?.classIds.filter((classId) => classId === (only ?? classId)) ?? [];
  const classes = ids.length > 0 ? await classesTaught(context, ids) : [];
  if (!assignment || classes.length === 0) throw refusal("not_found", "no-assignment", context);
  return { assignment, classes };
}

/** Work stays with the class in which it was handed in, and follows a pupil into another that has the assignment. */
export const isFrom = (classes: SchoolClass[], { classId, userId }: Submission): boolean =>
  classes.some(({ id, pupilIds }) => id === classId || pupilIds.includes(userId));

export async function workOf(store: Store, { assignment, classes }: Taught): Promise<Submission[]> {
  const all = await store.submissions.find({ assignmentId: assignment._id }, { projection: { earlier: 0 } }).toArray();
  return all.filter((submission) => isFrom(classes, submission));
}

export async function pupilsOf(classes: SchoolClass[], work: Submission[], context: Context): Promise<Person[]> {
  const ids = uniq([...classes.flatMap(({ pupilIds }) => pupilIds), ...work.map(({ userId }) => userId)]);
  return (await peopleAmong(ids, context)).sort(byName);
}
