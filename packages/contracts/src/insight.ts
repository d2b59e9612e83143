import { z } from "zod";
import { homework, named } from "./assignments.ts";
import { exercise, teaching } from "./classroom.ts";
import { operation, streamOperation } from "./operation.ts";
import { id, nothing, pageOf, timestamp } from "./shapes.ts";

// Names of errors and knowledge points come in the caller's language.

/** From this estimate on, a knowledge point counts as mastered. */
export const MASTERED = 0.85;

const brief = exercise.pick({ id: true, mode: true, statement: true });
export type Brief = z.infer<typeof brief>;

/** Where a pupil has got to with the tutor on one problem. */
export const activity = z.object({
  state: z.enum(["working", "stuck", "solved", "idle"]),
  at: timestamp,
  conversationId: id,
  /** Absent for a problem that the pupil brought. */
  exercise: brief.optional(),
  /** The part of the problem, the line of their last wrong working or program, both from 1, and the hints given. */
  part: z.int().optional(),
  line: z.int().optional(),
  hints: z.int(),
  error: z.string().optional(),
  frustrated: z.boolean(),
});
export type Activity = z.infer<typeof activity>;

const seat = named.extend({ activity: activity.optional() });
export type Seat = z.infer<typeof seat>;

export const followLesson = streamOperation({
  owner: "classroom",
  name: "follow-lesson",
  summary: "Follow who in a class is working and who is stuck, now and at each change",
  roles: teaching,
  route: { method: "GET", path: "/api/classes/:id/live" },
  produces: "events",
  input: z.object({ id }),
  output: z.object({ event: z.literal("lesson"), data: z.object({ className: z.string(), pupils: z.array(seat) }) }),
});

export const listStuck = operation({
  owner: "classroom",
  name: "list-stuck",
  summary: "List one's pupils who have used up the tutor's hints and still wait for help, latest first",
  roles: teaching,
  route: { method: "GET", path: "/api/stuck" },
  input: nothing,
  output: pageOf(named.extend({ className: z.string(), problemId: id, activity })),
});

export const noteHelped = operation({
  owner: "classroom",
  name: "note-helped",
  summary: "Note that a stuck pupil has been helped",
  roles: teaching,
  route: { method: "POST", path: "/api/stuck/helped" },
  input: z.object({ pupilId: id, problemId: id }),
  output: nothing,
});

/** One pupil's working, as maths alone, so that it names nobody. */
const example = z.object({ lines: z.array(z.string()), firstWrongStep: z.int().optional() });

export const commonError = z.object({
  name: z.string(),
  /** What to go over. */
  advice: z.string(),
  pupils: z.int(),
  examples: z.array(example),
});
export type CommonError = z.infer<typeof commonError>;

export const review = z.object({
  title: z.string(),
  handedIn: z.int(),
  /** In the assignment's order. `marked` leaves out answers that still wait for a mark. */
  exercises: z.array(
    z.object({
      number: z.int(),
      exercise,
      points: z.array(z.string()),
      marked: z.int(),
      right: z.int(),
      /** Commonest first, from what was handed in and from lessons with the tutor. */
      errors: z.array(commonError),
    }),
  ),
  /** The numbers of the exercises to reteach, most pressing first. */
  reteach: z.array(z.int()),
});
export type Review = z.infer<typeof review>;

export const getReview = operation({
  owner: "classroom",
  name: "get-review",
  summary: "Read an assignment's common errors and what to reteach. It names no pupil and holds no key",
  roles: teaching,
  route: { method: "GET", path: "/api/assignments/:id/review" },
  input: z.object({ id, classId: id.optional() }),
  output: review,
});

/** The estimated chance that a knowledge point is known, and how many exercises that rests on. */
export const mastery = named.extend({ known: z.number(), exercises: z.int() });
export type Mastery = z.infer<typeof mastery>;

const suggestion = z.object({ exercise: brief, point: z.string() });
export type Suggestion = z.infer<typeof suggestion>;

export const classInsight = named.extend({
  /** The class's mean, weakest first. `struggling` counts the pupils below one half. */
  mastery: z.array(mastery.extend({ pupils: z.int(), struggling: z.int() })),
  /** `known` is by knowledge point's id. */
  pupils: z.array(seat.extend({ known: z.record(z.string(), z.number()) })),
  /** Of the last 30 days, commonest first. */
  errors: z.array(z.object({ name: z.string(), advice: z.string(), pupils: z.array(named) })),
  suggestion: suggestion.optional(),
});
export type ClassInsight = z.infer<typeof classInsight>;

export const getClassInsight = operation({
  owner: "classroom",
  name: "get-class-insight",
  summary: "Read a class's state, mastery and common errors",
  roles: teaching,
  route: { method: "GET", path: "/api/classes/:id/insight" },
  input: z.object({ id }),
  output: classInsight,
});

export const notebookEntry = z.object({
  /** The exercise, or the conversation about a problem that the pupil brought. */
  problemId: id,
  exercise: brief.optional(),
  conversationId: id.optional(),
  reason: z.enum(["marked-wrong", "unsolved", "stuck", "parked"]),
  error: z.string().optional(),
  at: timestamp,
  /** Solved since. */
  corrected: z.boolean(),
});
export type NotebookEntry = z.infer<typeof notebookEntry>;

export const pupilResults = named.extend({
  className: z.string().optional(),
  /** Weakest first. */
  mastery: z.array(mastery),
  /** The latest 50, with confirmed scores only. */
  homework: z.array(homework),
  /** The latest 10 lessons with the tutor. */
  recent: z.array(activity),
  /** The 错题本: the latest 200, uncorrected first. */
  notebook: z.array(notebookEntry),
  suggestion: suggestion.optional(),
});
export type PupilResults = z.infer<typeof pupilResults>;

export const getPupilResults = operation({
  owner: "classroom",
  name: "get-pupil-results",
  summary: "Read one's own results, or those of a pupil in one's care: marks, mastery, mistakes and what to do next",
  roles: ["pupil", "guardian", ...teaching],
  route: { method: "GET", path: "/api/pupils/:id/results" },
  input: z.object({ id }),
  output: pupilResults,
});

export const parkExercise = operation({
  owner: "classroom",
  name: "park-exercise",
  summary: "Put an exercise in one's notebook of mistakes, to try again later",
  roles: ["pupil"],
  route: { method: "PUT", path: "/api/notebook/:id" },
  input: z.object({ id }),
  output: nothing,
});

export const removeFromNotebook = operation({
  owner: "classroom",
  name: "remove-from-notebook",
  summary: "Take a problem out of one's notebook of mistakes, until it next goes wrong",
  roles: ["pupil"],
  route: { method: "DELETE", path: "/api/notebook/:id" },
  input: z.object({ id }),
  output: nothing,
});
