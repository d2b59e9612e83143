import { z } from "zod";
import { operation } from "./operation.ts";
import { MAX_TEXT_LENGTH } from "./shapes.ts";

const text = z.string().max(MAX_TEXT_LENGTH, `must be at most ${MAX_TEXT_LENGTH} characters`);
const MAX_STEPS = 200;

export const mathsTask = z.enum([
  "arithmetic",
  "simplify",
  "expand",
  "factor",
  "evaluate",
  "equation",
  "system",
  "inequality",
  "extremum",
  "function",
  "derivative",
  "integral",
  "limit",
  "sequence",
  "probability",
  "statistics",
  "geometry",
  "proof",
  "word-problem",
]);
export type MathsTask = z.infer<typeof mathsTask>;

export const solvedPart = z.object({
  /** "1" for (1). Absent when the problem has one part. */
  label: z.string().optional(),
  /** The shared stem followed by this part's own words. */
  text: z.string(),
  task: mathsTask,
  /** LaTeX. Present only when every word of the part was understood and the algebra decided it. */
  key: z.string().optional(),
  /** Verified results on the way to the key, as LaTeX, in order. */
  milestones: z.array(z.string()),
});
export type SolvedPart = z.infer<typeof solvedPart>;

export const solveProblem = operation({
  owner: "tool-executor",
  name: "solve-problem",
  summary: "Split a problem into its parts, and solve those that can be solved without a model",
  roles: ["service"],
  input: z.object({ statement: text }),
  output: z.object({ parts: z.array(solvedPart), refersToFigure: z.boolean() }),
});

export const solveEquations = operation({
  owner: "tool-executor",
  name: "solve-equations",
  summary: "Find a named unknown, or an expression in the unknowns, from a list of equations",
  roles: ["service"],
  input: z.object({
    /** Names may be words, as in `total = price * 3` or `男生 = 总数 - 12`. Inequalities select among the roots. */
    equations: z.array(text).max(MAX_STEPS),
    unknown: text,
  }),
  output: z.object({
    /** LaTeX. Absent unless every equation was read and they determine the unknown. */
    key: z.string().optional(),
    /** The other unknowns that have one value. */
    values: z.array(z.object({ name: z.string(), value: z.string() })),
  }),
});

export const answerCheck = z.object({
  verdict: z.enum(["correct", "wrong", "unreadable", "undecided"]),
  /** LaTeX; empty if nothing was read. */
  readAs: z.string(),
  /** `not-final` comes with `undecided`; the others come with `wrong`. */
  finding: z
    .enum([
      "not-final",
      "restated",
      "missing-root",
      "extra-root",
      "wrong-unit",
      "wrong-sign",
      "approximate",
      "flipped-inequality",
      "endpoint",
      "several-answers",
    ])
    .optional(),
});
export type AnswerCheck = z.infer<typeof answerCheck>;

export const checkAnswer = operation({
  owner: "tool-executor",
  name: "check-answer",
  summary: "Mark an answer against a key; with the problem, its form is judged too",
  roles: ["teacher", "admin", "researcher", "service"],
  route: { method: "POST", path: "/api/checks/answer" },
  input: z.object({ expected: text, given: text, problem: text.optional() }),
  output: answerCheck,
});

export const stepError = z.enum([
  "arithmetic",
  "sign",
  "lost-root",
  "extra-root",
  "flipped-inequality",
  "miscopied",
  "does-not-follow",
]);
export type StepError = z.infer<typeof stepError>;

export const stepsCheck = z.object({
  /** True if a wrong step was found, or if every line was shown to follow from the problem. */
  decided: z.boolean(),
  /** The lines hold in themselves. That does not decide a word problem, which may have been misread. */
  holds: z.boolean(),
  /** Counts from 0. */
  firstWrongStep: z.int().nullable(),
  error: stepError.optional(),
  /** Each step as LaTeX; empty where it held no maths. */
  readAs: z.array(z.string()),
});
export type StepsCheck = z.infer<typeof stepsCheck>;

export const checkSteps = operation({
  owner: "tool-executor",
  name: "check-steps",
  summary: "Find the first line of working that does not follow",
  roles: ["teacher", "admin", "researcher", "service"],
  route: { method: "POST", path: "/api/checks/steps" },
  input: z.object({
    problem: text.optional(),
    steps: z
      .array(text)
      .max(MAX_STEPS, `must be at most ${MAX_STEPS} steps`)
      .refine(
        (steps) => steps.join("").length <= MAX_TEXT_LENGTH,
        `must be at most ${MAX_TEXT_LENGTH} characters in all`,
      ),
  }),
  output: stepsCheck,
});
