import { z } from "zod";
import { codeLanguage, testCode } from "#contracts/code";
import { checkAnswer, solveEquations, solveProblem } from "#contracts/maths";
import { builtIn, Setback, say } from "../tool.ts";

// The model writes the exercise. It is shown only once its key has been verified, and saved only by the teacher.

export const draftMathsExercise = builtIn({
  name: "draft_maths_exercise",
  possibleRoles: ["teacher", "admin"],
  parameters: z.object({
    statement: z.string(),
    answer: z.string(),
    equations: z.array(z.string()).optional(),
    unknown: z.string().optional(),
  }),
  async run({ statement, answer, equations, unknown }, context) {
    const { parts } = await context.call(solveProblem, { statement });
    if (parts.length > 1) throw new Setback("invalid", say(context, "exercise.several-parts"));
    const solved = parts[0]?.key;
    const key = solved ?? (equations && unknown && (await context.call(solveEquations, { equations, unknown })).key);
    if (!key) throw new Setback("invalid", say(context, "exercise.unsolved"));

    const agrees = (await context.call(checkAnswer, { expected: key, given: answer })).verdict === "correct";
    // When only the model's own equations disagree with its answer, either may be the wrong one.
    if (!solved && !agrees) throw new Setback("invalid", say(context, "exercise.inconsistent", { key }));
    const verdict = solved ? (agrees ? "verified" : "corrected") : "from-equations";
    return {
      summary: say(context, `exercise.${verdict}`, { equations: equations?.join("; ") }),
      views: [{ kind: "exercise", exercise: { mode: "maths", statement, answer: agrees ? answer : key } }],
    };
  },
});

export const draftCodeExercise = builtIn({
  name: "draft_code_exercise",
  possibleRoles: ["teacher", "admin"],
  parameters: z.object({
    statement: z.string(),
    language: codeLanguage,
    solution: z.string(),
    tests: z
      .array(z.object({ stdin: z.string(), stdout: z.string() }))
      .min(1)
      .max(20),
  }),
  async run({ statement, language, solution, tests }, context) {
    const report = await context.call(testCode, { language, source: solution, tests, pupilId: context.user.userId });
    if (!report.passed) {
      const { index = 0, fault, shown } = report.results.find(({ outcome }) => outcome !== "passed") ?? {};
      const detail = fault?.message ?? fault?.explanation ?? shown?.actual ?? "";
      throw new Setback("invalid", say(context, "exercise.tests-fail", { number: index + 1, detail }));
    }
    // Pupils see two examples. Printing those back must not be enough.
    const set = tests.map((test, index) => ({ ...test, hidden: index >= 2 }));
    return {
      summary: say(context, "exercise.tests-pass", { count: tests.length }),
      views: [{ kind: "exercise", exercise: { mode: "code", statement, language, tests: set } }],
    };
  },
});
