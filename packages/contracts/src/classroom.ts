import { z } from "zod";
import { signedIn } from "./caller.ts";
import { codeLanguage, codeTest } from "./code.ts";
import { operation } from "./operation.ts";
import { id, nothing, pageOf, paging, timestamp, typedText, upload } from "./shapes.ts";
import { keySource, keyWarning } from "./tutoring.ts";

export const teaching = ["teacher", "admin"] as const;
export const MAX_EXERCISES_AT_ONCE = 200;
export const DEFAULT_FULL_MARKS = 10;

const setting = {
  statement: typedText,
  classIds: z
    .array(id)
    .max(500)
    .optional()
    .describe("Left out, the whole school. Empty, only those to whom it is assigned"),
  points: z.array(id).max(5).optional().describe("Knowledge points. Left out, they are proposed from the statement"),
  fullMarks: z.number().min(0.5).max(100).optional(),
  solution: typedText.optional().describe("A worked solution or reference program, kept as secret as the key"),
  rubric: typedText.optional().describe("How to mark what the tools cannot"),
};

const MAX_FIGURE_LENGTH = 2_800_000;

const figure = z.object({
  /** SVG is left out because it can hold scripts. */
  image: z
    .string()
    .max(MAX_FIGURE_LENGTH, "must be an image of at most 2 MB")
    .regex(/^data:image\/(?:png|jpeg|webp);base64,[A-Za-z0-9+/]+={0,2}$/, "must be a PNG, JPEG or WebP data URL"),
  /** The figure's givens in words, for the tutor and for screen readers. */
  description: z.string().max(2000).optional(),
});

const mathsExercise = z.object({
  mode: z.literal("maths"),
  ...setting,
  answer: typedText.optional(),
  figure: figure.optional(),
});

const codeExercise = z.object({
  mode: z.literal("code"),
  ...setting,
  language: codeLanguage,
  tests: z.array(codeTest).max(200),
});

/** An exercise whole. It holds the key and the hidden tests, so it never goes to a pupil. */
export const keyedExercise = z.discriminatedUnion("mode", [mathsExercise, codeExercise]);
export type KeyedExercise = z.infer<typeof keyedExercise>;

/** An exercise as a pupil may see it. */
export const exercise = z.object({
  id,
  mode: z.enum(["maths", "code"]),
  statement: z.string(),
  /** Left out of lists. */
  figure: figure.optional(),
  language: codeExercise.shape.language.optional(),
  tests: codeExercise.shape.tests.optional(),
  points: z.array(id),
  createdAt: timestamp,
});
export type Exercise = z.infer<typeof exercise>;

export const createExercise = operation({
  owner: "classroom",
  name: "create-exercise",
  summary: "Set an exercise, for the whole school unless classes are named",
  roles: teaching,
  route: { method: "POST", path: "/api/exercises", maxBodyBytes: 4_000_000 },
  input: keyedExercise,
  output: z.object({ id, warnings: z.array(keyWarning) }),
});

export const listExercises = operation({
  owner: "classroom",
  name: "list-exercises",
  summary: "List the exercises open to the caller, latest first",
  roles: signedIn,
  route: { method: "GET", path: "/api/exercises" },
  input: z.object({
    point: id.optional(),
    search: z.string().max(100).optional(),
    practice: z.boolean().default(false).describe("Leaves out those open only through an assignment"),
    ...paging,
  }),
  output: pageOf(exercise),
});

export const getExercise = operation({
  owner: "classroom",
  name: "get-exercise",
  summary: "Read an exercise, without its key or hidden tests",
  roles: signedIn,
  route: { method: "GET", path: "/api/exercises/:id" },
  input: z.object({ id }),
  output: exercise,
});

export const getKeyedExercise = operation({
  owner: "classroom",
  name: "get-keyed-exercise",
  summary: "Read an exercise with its key and hidden tests",
  roles: ["service"],
  input: z.object({ id }),
  output: keyedExercise,
});

export const createExercises = operation({
  owner: "classroom",
  name: "create-exercises",
  summary: "Set several exercises; if one is refused, none is stored",
  roles: teaching,
  route: { method: "POST", path: "/api/exercise-sets", maxBodyBytes: 30_000_000 },
  input: z.object({ exercises: z.array(keyedExercise).min(1).max(MAX_EXERCISES_AT_ONCE) }),
  output: z.object({ ids: z.array(id) }),
  timeoutMs: 30_000,
});

export const openExercise = operation({
  owner: "classroom",
  name: "open-exercise",
  summary: "Read an exercise as a teacher, with its key and hidden tests",
  roles: teaching,
  route: { method: "GET", path: "/api/exercises/:id/key" },
  input: z.object({ id }),
  output: z.object({ exercise: keyedExercise, mayChange: z.boolean() }),
});

export const updateExercise = operation({
  owner: "classroom",
  name: "update-exercise",
  summary: "Replace an exercise of one's own; answers whose marks are not confirmed are marked again",
  roles: teaching,
  route: { method: "PUT", path: "/api/exercises/:id", maxBodyBytes: 4_000_000 },
  input: z.object({ id, exercise: keyedExercise }),
  output: nothing,
});

export const retireExercise = operation({
  owner: "classroom",
  name: "retire-exercise",
  summary: "Take an exercise of one's own off the lists; work already done on it is kept",
  roles: teaching,
  route: { method: "DELETE", path: "/api/exercises/:id" },
  input: z.object({ id }),
  output: nothing,
});

export const knowledgePoint = z.object({ id, name: z.string(), mode: exercise.shape.mode, grade: z.int() });
export type KnowledgePoint = z.infer<typeof knowledgePoint>;

export const listKnowledgePoints = operation({
  owner: "classroom",
  name: "list-knowledge-points",
  summary: "List the built-in knowledge points, in the order of teaching",
  roles: signedIn,
  route: { method: "GET", path: "/api/knowledge-points" },
  input: nothing,
  output: pageOf(knowledgePoint),
});

export const verification = z.object({
  /**
   * `verified`: SymPy reaches the key, or the solution passes every test. `refuted`: it does not.
   * `proposed`: none was given, and `answer` is the tools' own. `unchecked`: the tools could not tell.
   */
  status: z.enum(["verified", "refuted", "proposed", "unchecked"]),
  /** What the tools make the answer. */
  answer: z.string().optional(),
  /** `model` when a model wrote the equations, twice and in agreement, and SymPy solved them. */
  source: keySource.exclude(["teacher"]).optional(),
  points: z.array(id),
  /** What the teacher should look at, in their language. */
  notes: z.array(z.string()),
});
export type Verification = z.infer<typeof verification>;

const grade = z.int().min(1).max(12).optional().describe("The pupils' school year, which narrows the knowledge points");

export const verifyExercise = operation({
  owner: "classroom",
  name: "verify-exercise",
  summary: "Check a drafted exercise's key with SymPy, or its solution against its tests, storing nothing",
  roles: teaching,
  route: { method: "POST", path: "/api/checks/exercise", maxBodyBytes: 4_000_000 },
  input: z.object({ exercise: keyedExercise, grade }),
  output: verification,
  timeoutMs: 180_000,
});

export const draftExercise = z.object({ label: z.string(), exercise: mathsExercise, verification });
export type DraftExercise = z.infer<typeof draftExercise>;

export const readWorksheet = operation({
  owner: "classroom",
  name: "read-worksheet",
  summary: "Turn pasted text, a Word file or a spreadsheet into exercises with checked keys, storing nothing",
  roles: teaching,
  route: { method: "POST", path: "/api/worksheets", maxUploadBytes: 20 * 1024 * 1024 },
  input: z
    .object({ text: z.string().max(200_000).optional(), file: upload.optional(), grade })
    .refine(({ text, file }) => (text === undefined) !== (file === undefined), "give either text or a file"),
  output: z.object({
    title: z.string().optional(),
    drafts: z.array(draftExercise),
    /** What was left out or could not be read, each naming its place. */
    problems: z.array(z.string()),
  }),
  timeoutMs: 180_000,
});
