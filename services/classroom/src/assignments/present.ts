import { sumBy } from "es-toolkit";
import type { Assignment, AssignmentState, Homework } from "#contracts/assignments";
import type { Person } from "#contracts/people";
import type { StoredAssignment, Submission } from "../store.ts";
import type { Taught } from "./taught.ts";

/** Enough of a submission for lists, without the pupil's words. */
export const SUMMARY = {
  projection: {
    assignmentId: 1,
    userId: 1,
    classId: 1,
    handedInAt: 1,
    "answers.mark.status": 1,
    "answers.mark.score": 1,
  },
};

const toAssignment = ({ _id: id, title, dueAt, help, items }: StoredAssignment): Assignment => ({
  id,
  title,
  help,
  dueAt: dueAt.toISOString(),
  exercises: items.length,
  fullMarks: sumBy(items, ({ fullMarks }) => fullMarks),
});

/** The total, once the teacher has confirmed every mark. */
export const scoreOf = ({ answers }: Submission): number | undefined =>
  answers.every(({ mark }) => mark.status === "confirmed") ? sumBy(answers, ({ mark }) => mark.score ?? 0) : undefined;

export const toHomework = (assignment: StoredAssignment, submission?: Submission): Homework => ({
  ...toAssignment(assignment),
  handedInAt: submission?.handedInAt.toISOString(),
  late: (submission?.handedInAt ?? new Date()) > assignment.dueAt,
  score: submission && scoreOf(submission),
});

export function stateOf({ assignment, classes }: Taught, work: Submission[], people: Person[]): AssignmentState {
  const handedIn = new Set(work.map(({ userId }) => userId));
  const expected = new Set(classes.flatMap(({ pupilIds }) => pupilIds));
  return {
    ...toAssignment(assignment),
    classes: classes.map(({ id, name }) => ({ id, name })),
    handedIn: handedIn.size,
    missing: people
      .filter(({ id, disabled }) => expected.has(id) && !handedIn.has(id) && !disabled)
      .map(({ id, name }) => ({ id, name })),
    toConfirm: work.filter((submission) => scoreOf(submission) === undefined).length,
  };
}
