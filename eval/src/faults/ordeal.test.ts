import { expect, it } from "vitest";
import { withWorkbench } from "../runner/workbench.ts";
import { leaderKilled, replicasFailing, STRAY_EVENTS, serviceKilled, storeWiped } from "./faults.ts";
import { undergo } from "./ordeal.ts";

// The crashes share one wave, since it is the recovery after each wave that takes the time.
const CRASHES = [
  leaderKilled("mongo"),
  storeWiped,
  replicasFailing("dead", 2),
  ...["gateway", "memory", "safety", "strategy"].map(serviceKilled),
];

it("keeps its promises through faults, and catches those that are planted", { timeout: 900_000 }, async () => {
  const { violations, crashes, planted, histories } = await withWorkbench({}, (workbench) =>
    undergo(workbench, { seed: "1", waves: [STRAY_EVENTS, CRASHES], patienceMs: 240_000 }),
  );
  const messages = histories.flatMap(({ lessons }) => lessons).flatMap(({ recorded }) => recorded);
  expect(messages.map(({ source }) => source)).toContain("model");
  expect(violations).toEqual([]);
  expect(crashes).toEqual([]);
  expect(planted.filter(({ isCaught }) => isCaught)).toHaveLength(5);
});
