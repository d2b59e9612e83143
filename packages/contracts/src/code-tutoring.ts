import { z } from "zod";
import { signedIn } from "./caller.ts";
import { codeLanguage, runCode, testCode, testReport } from "./code.ts";
import { operation } from "./operation.ts";
import { id } from "./shapes.ts";
import { mathsObservation, messageKind } from "./tutoring.ts";

/** The ladder of help with a faulty program, from the bottom. A turn's `rung` is an index into it. */
export const DEBUGGING_LADDER = ["expect", "region", "line", "concept", "example", "trace"] as const;

/** What the code mode records of each turn, as the reply's `observation`. It holds no code and no hidden test. */
export const codeObservation = mathsObservation
  .pick({ verdict: true, error: true, rung: true, solved: true, stuck: true, frustrated: true, onExercise: true })
  .extend({
    message: z.enum([...messageKind.options, "program"]),
    /** The pupil sent a program that they had not just sent, or an idea. */
    attempt: z.boolean(),
    /** The concept behind the error, such as "loop-bounds", or the task's, such as "prime". */
    topic: z.string().optional(),
    language: codeLanguage.optional(),
    /** The likeliest faulty line, counted from 1. */
    line: z.int().optional(),
    testsPassed: z.int().optional(),
    tests: z.int().optional(),
  });
export type CodeObservation = z.infer<typeof codeObservation>;

/** The data of a `code-run` card. It marks only as much of the program as the tutor has named so far. */
export const runCard = z.object({
  language: codeLanguage,
  /** The program that was run, so that the page marks that program and no other. */
  source: z.string(),
  /** Absent without tests. */
  tests: z.object({ passed: z.int(), total: z.int() }).optional(),
  failing: z.object({ input: z.string(), expected: z.string(), actual: z.string() }).optional(),
  output: z.string().optional(),
  marked: z.object({ from: z.int(), to: z.int() }).optional(),
});
export type RunCard = z.infer<typeof runCard>;

export const testExercise = operation({
  owner: "strategy",
  name: "test-exercise",
  summary: "Run a program against an exercise's tests. Of a hidden test, only the outcome is shown",
  roles: signedIn,
  route: { method: "POST", path: "/api/exercises/:id/tests", maxBodyBytes: 2_000_000 },
  timeoutMs: testCode.timeoutMs,
  input: z.object({ id, source: testCode.input.shape.source }),
  output: testReport.extend(runCode.output.pick({ support: true }).shape),
});
