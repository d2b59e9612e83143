import { z } from "zod";
import { exercise, teaching } from "./classroom.ts";
import { operation } from "./operation.ts";
import { id, MAX_TEXT_LENGTH, nothing, pageOf, paging, timestamp } from "./shapes.ts";

export const MAX_ASSIGNED_EXERCISES = 100;

export const named = z.object({ id, name: z.string() });
export type Named = z.infer<typeof named>;

const terms = z.object({
  title: z.string().trim().min(1).max(100),
  dueAt: z.iso.datetime({ offset: true }),
  /** With `solution`, a pupil who has handed in sees the keys and solutions once the deadline has passed. */
  help: z.enum(["hints", "solution"]),
});

export const assignment = terms.extend({ id, exercises: z.int(), fullMarks: z.number() });
export type Assignment = z.infer<typeof assignment>;

export const createAssignment = operation({
  owner: "classroom",
  name: "create-assignment",
  summary: "Assign exercises to classes that one teaches",
  roles: teaching,
  route: { method: "POST", path: "/api/assignments" },
  input: terms.extend({
    help: terms.shape.help.default("hints"),
    classIds: z.array(id).min(1).max(50),
    exerciseIds: z.array(id).min(1).max(MAX_ASSIGNED_EXERCISES),
  }),
  output: z.object({ id }),
});

export const updateAssignment = operation({
  owner: "classroom",
  name: "update-assignment",
  summary: "Change an assignment's title, deadline or help",
  roles: teaching,
  route: { method: "PATCH", path: "/api/assignments/:id" },
  input: terms.partial().extend({ id }),
  output: nothing,
});

export const deleteAssignment = operation({
  owner: "classroom",
  name: "delete-assignment",
  summary: "Withdraw an assignment that nobody has handed in",
  roles: teaching,
  route: { method: "DELETE", path: "/api/assignments/:id" },
  input: z.object({ id }),
  output: nothing,
});

export const assignmentState = assignment.extend({
  classes: z.array(named),
  handedIn: z.int(),
  /** Those who have not handed in. */
  missing: z.array(named),
  /** Pupils with a mark that is not yet confirmed. */
  toConfirm: z.int(),
});
export type AssignmentState = z.infer<typeof assignmentState>;

export const listAssignments = operation({
  owner: "classroom",
  name: "list-assignments",
  summary: "List the assignments of one's classes, latest first, with who has not handed in",
  roles: teaching,
  route: { method: "GET", path: "/api/assignments" },
  input: z.object({ classId: id.optional(), ...paging }),
  output: pageOf(assignmentState),
});

/** An assignment as it stands for one pupil. `score` is there once every mark is confirmed. */
export const homework = assignment.extend({
  handedInAt: timestamp.optional(),
  late: z.boolean(),
  score: z.number().optional(),
});
export type Homework = z.infer<typeof homework>;

export const listHomework = operation({
  owner: "classroom",
  name: "list-homework",
  summary: "List one's own assignments, latest first",
  roles: ["pupil"],
  route: { method: "GET", path: "/api/homework" },
  input: z.object(paging),
  output: pageOf(homework),
});

export const homeworkItem = z.object({
  exercise,
  fullMarks: z.number(),
  /** As handed in. */
  text: z.string().optional(),
  /** Saved since, and shown only to the pupil. */
  draft: z.string().optional(),
  /** Only once the teacher has confirmed it. `drafted` says that a model wrote the comment. */
  mark: z.object({ score: z.number(), comment: z.string(), drafted: z.boolean() }).optional(),
  released: z.object({ answer: z.string().optional(), solution: z.string().optional() }).optional(),
  /** The pupil's latest lesson with the tutor on it. */
  conversationId: id.optional(),
});
export type HomeworkItem = z.infer<typeof homeworkItem>;

export const getHomework = operation({
  owner: "classroom",
  name: "get-homework",
  summary: "Read an assignment with one's own work, or with that of a pupil in one's care",
  roles: ["pupil", "guardian", ...teaching],
  route: { method: "GET", path: "/api/homework/:id" },
  input: z.object({ id, pupilId: id.optional() }),
  output: homework.extend({ items: z.array(homeworkItem), mayHandIn: z.boolean() }),
});

const answer = z.object({ exerciseId: id, text: z.string().max(MAX_TEXT_LENGTH) });
const work = z.object({ id, answers: z.array(answer).max(MAX_ASSIGNED_EXERCISES) });

export const saveDraft = operation({
  owner: "classroom",
  name: "save-draft",
  summary: "Keep answers that are not yet handed in; nobody else sees them",
  roles: ["pupil"],
  route: { method: "PUT", path: "/api/homework/:id/draft" },
  input: work,
  output: nothing,
});

export const handIn = operation({
  owner: "classroom",
  name: "hand-in",
  summary: "Hand in. The same answers again change nothing; others replace them until the deadline or the first mark",
  roles: ["pupil"],
  route: { method: "POST", path: "/api/homework/:id" },
  input: work,
  output: z.object({
    handedInAt: timestamp,
    late: z.boolean(),
    /** Safety's words for the pupil, when an answer shows a risk. */
    support: z.string().optional(),
  }),
});
