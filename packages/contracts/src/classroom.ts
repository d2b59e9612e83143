import { z } from "zod";
import { signedIn } from "./caller.ts";
import { codeLanguage, codeTest } from "./code.ts";
import { operation } from "./operation.ts";
import { id, pageOf, paging, timestamp, typedText } from "./shapes.ts";
import { keyWarning } from "./tutoring.ts";

const setting = { statement: typedText, classIds: z.array(id).max(500).optional() };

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
  createdAt: timestamp,
});
export type Exercise = z.infer<typeof exercise>;

export const createExercise = operation({
  owner: "classroom",
  name: "create-exercise",
  summary: "Set an exercise, for the whole school unless classes are named",
  roles: ["teacher", "admin"],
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
  input: z.object(paging),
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
