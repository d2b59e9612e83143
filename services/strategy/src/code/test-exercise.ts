import { QifaError } from "#contracts";
import { getExercise, getKeyedExercise } from "#contracts/classroom";
import { testCode } from "#contracts/code";
import { testExercise } from "#contracts/code-tutoring";
import { screenOtherText } from "#contracts/safety";
import type { Kit } from "#service-kit";

export function serveExerciseTests(kit: Kit): void {
  kit.serve(testExercise, async ({ id, source }, context) => {
    // Reading it with the caller's rights refuses an exercise that is not open to them.
    const [exercise] = await Promise.all([
      context.call(getKeyedExercise, { id }),
      context.asCaller.call(getExercise, { id }),
    ]);
    if (exercise.mode !== "code" || exercise.tests.length === 0)
      throw new QifaError("invalid_input", "This exercise has no tests.");
    const { language, tests } = exercise;
    const { userId, roles } = context.user;
    const [report, screened] = await Promise.all([
      context.call(testCode, { language, source, tests, pupilId: userId }),
      roles.includes("pupil")
        ? context
            .call(screenOtherText, { text: source, userId, source: "code-run" })
            .catch((err: unknown) => kit.log.error({ err }, "screening a tested program failed"))
        : undefined,
    ]);
    return { ...report, support: screened?.answer };
  });
}
