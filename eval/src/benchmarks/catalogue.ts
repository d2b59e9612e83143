import type { Benchmark } from "../runner/benchmark.ts";
import type { Catalogue } from "../runner/choose.ts";

export const benchmarks: Catalogue<Benchmark> = {
  sandbox: () => import("./sandbox.ts"),
  turn: () => import("./turn.ts"),
};
