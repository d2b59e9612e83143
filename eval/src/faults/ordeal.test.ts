import { expect, it } from "vitest";
import { withWorkbench } from "../runner/workbench.ts";
import { leaderKilled, replicasFailing, STRAY_EVENTS, serviceKilled, storeWiped } from "./faults.ts";
import { undergo } from "./ordeal.ts";

const WAVES = [
  [leaderKilled("mongo"), serviceKilled("strategy"), serviceKilled("gateway"), ...STRAY_EVENTS],
  [storeWiped, serviceKilled("memory"), serviceKilled("safety"), replicasFailing("dead", 2)],
];

it("keeps its promises through faults, and catches those that are planted", { timeout: 900_000 }, async () => {
  const { violations, crashes, planted } = await withWorkbench({}, (workbench) =>
    undergo(workbench, { seed: "1", waves: WAVES, patienceMs: 240_000 }),
  );
  expect(violations).toEqual([]);
  expect(crashes).toEqual([]);
  expect(planted.filter(({ isCaught }) => isCaught)).toHaveLength(5);
});
