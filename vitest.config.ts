import { defineConfig } from "vitest/config";

const ORDEAL = "eval/src/faults/ordeal.test.ts";

export default defineConfig({
  ssr: { resolve: { conditions: ["source"] } },
  test: {
    projects: [
      {
        extends: true,
        test: { name: "qifa", include: ["{packages,services,eval,infra,tests}/**/*.test.{ts,tsx}"], exclude: [ORDEAL] },
      },
      // Last and alone, since its thirty processes would starve any test beside it.
      { extends: true, test: { name: "faults", include: [ORDEAL], sequence: { groupOrder: 1 } } },
    ],
    // Most of a test is spent waiting on its servers, so no core is left to the runner itself.
    maxWorkers: "100%",
    testTimeout: 60_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 20_000 } },
  },
});
