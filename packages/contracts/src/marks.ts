import { z } from "zod";
import { assignmentState, named } from "./assignments.ts";
import { exercise, teaching } from "./classroom.ts";
import { operation, streamOperation } from "./operation.ts";
import { fileChunk, id, timestamp } from "./shapes.ts";

export const mark = z.object({
  /** Only `confirmed` is final, and only it reaches a pupil. */
  status: z.enum(["marking", "proposed", "needs-teacher", "confirmed"]),
  /** Absent until something has decided it: there is no default mark. */
  score: z.number().optional(),
  by: z.enum(["sympy", "tests", "blank", "model", "teacher"]).optional(),
  comment: z.string().optional(),
  /** A model wrote the comment. */
  drafted: z.boolean().optional(),
  /** The kind of error, such as "sign". */
  error: z.string().optional(),
  /** The working as LaTeX, the first line of it that does not follow (from 0), and the answer as it was read. */
  lines: z.array(z.string()).optional(),
  firstWrongStep: z.int().optional(),
  readAs: z.string().optional(),
  rubric: z.array(z.object({ criterion: z.string(), met: z.boolean(), evidence: z.string() })).optional(),
  /** Why it needs a teacher. */
  because: z
    .enum(["no-model", "unreadable-grader", "addresses-grader", "wrong-working", "no-tools", "care"])
    .optional(),
});
export type Mark = z.infer<typeof mark>;

export const markedWork = named.extend({
  /** Goes up each time the pupil hands in other answers. */
  revision: z.int(),
  handedInAt: timestamp,
  late: z.boolean(),
  /** In the order of the exercises. */
  answers: z.array(z.object({ text: z.string(), mark })),
});
export type MarkedWork = z.infer<typeof markedWork>;

export const markbook = assignmentState.extend({
  items: z.array(z.object({ exercise, fullMarks: z.number(), answer: z.string().optional() })),
  work: z.array(markedWork),
});
export type Markbook = z.infer<typeof markbook>;

export const getMarkbook = operation({
  owner: "classroom",
  name: "get-markbook",
  summary: "Read what one's pupils handed in for an assignment, with the marks proposed and confirmed",
  roles: teaching,
  route: { method: "GET", path: "/api/assignments/:id" },
  input: z.object({ id }),
  output: markbook,
});

export const decision = z.object({
  pupilId: id,
  revision: z.int(),
  exerciseId: id,
  score: z.number().min(0),
  comment: z.string().max(2000).default(""),
});
export type Decision = z.infer<typeof decision>;

export const confirmMarks = operation({
  owner: "classroom",
  name: "confirm-marks",
  summary: "Make marks final. Each is stated in full, so nothing is confirmed that the teacher has not seen",
  roles: teaching,
  route: { method: "POST", path: "/api/assignments/:id/marks", maxBodyBytes: 8_000_000 },
  input: z.object({ id, marks: z.array(decision).min(1).max(20_000) }),
  /** `outdated` marks were for answers that the pupil has since replaced, and are not applied. */
  output: z.object({ confirmed: z.int(), outdated: z.int() }),
  timeoutMs: 60_000,
});

export const downloadMarks = streamOperation({
  owner: "classroom",
  name: "download-marks",
  summary: "Download an assignment's confirmed marks and comments as xlsx",
  roles: teaching,
  route: { method: "GET", path: "/api/assignments/:id/marks" },
  produces: "file",
  input: z.object({ id, language: z.enum(["zh", "en"]).optional() }),
  output: fileChunk,
});
