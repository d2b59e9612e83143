import * as operations from "#contracts/maths";
import { algebraOver, checkAnswer, checkSteps, solveEquations, solveProblem } from "#maths";
import type { Kit } from "#service-kit";
import type { MathsSettings } from "./settings.ts";
import { startSympy } from "./sympy.ts";

const SECONDS = 5;

export function serveMaths(kit: Kit<MathsSettings>): void {
  const { QIFA_PYTHON: python, QIFA_MATHS_WORKERS: workers, QIFA_MATHS_MEMORY_MB: megabytes } = kit.settings;
  const sympy = startSympy({ python, workers, megabytes, seconds: SECONDS });
  kit.onStopped(sympy.stop);

  // A request's jobs share one allowance, so that it is answered in time however many of them it needs.
  const algebra = () => algebraOver(sympy.run, SECONDS * 1000);
  kit.serve(operations.solveProblem, ({ statement }) => solveProblem(statement, algebra()));
  kit.serve(operations.solveEquations, (input) => solveEquations(input, algebra()));
  kit.serve(operations.checkAnswer, (input) => checkAnswer(input, algebra()));
  kit.serve(operations.checkSteps, (input) => checkSteps(input, algebra()));
}
