import { defineConfig } from "vitest/config";

export default defineConfig({
  ssr: { resolve: { conditions: ["source"] } },
  test: {
    include: ["{packages,services,eval,infra,tests}/**/*.test.{ts,tsx}"],
    // Most of a test is spent waiting on its servers, so no core is left to the runner itself.
    maxWorkers: "100%",
    testTimeout: 60_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 20_000 } },
  },
});
