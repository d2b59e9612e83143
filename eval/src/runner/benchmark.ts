import type { Row } from "./terminal.ts";
import type { Workbench } from "./workbench.ts";

export interface Benchmark {
  /** What is timed, and whether the model is simulated. */
  summary: string;
  /** Gives a row for each thing measured, baselines included. Column names carry their units. */
  run(workbench: Workbench): Promise<Row[]>;
}

export const defineBenchmark = (benchmark: Benchmark): Benchmark => benchmark;
