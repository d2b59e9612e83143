import { afterAll } from "vitest";
import { programSettings } from "#infra/programs/service-programs";
import { algebraOver } from "#maths";
import { startSympy } from "../../../services/tool-executor/src/maths/sympy.ts";

/** Real SymPy for one test file, with limits that a loaded machine will not reach. */
export async function useAlgebra() {
  const { QIFA_PYTHON: python } = await programSettings(["tool-executor"]);
  const sympy = startSympy({ python, workers: 4, seconds: 50, megabytes: 512 });
  afterAll(sympy.stop);
  return algebraOver(sympy.run, Number.POSITIVE_INFINITY);
}
