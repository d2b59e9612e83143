import { expect, it } from "vitest";
import { z } from "zod";
import { useStack } from "#testing";
import { startInStages } from "./run-services.ts";

const stack = await useStack({ services: [] });

it("starts the gateway once every other service has started, and stops it first", async () => {
  const seen = [];
  const service = (name, migrations = []) => ({
    name,
    settings: z.object({}),
    migrations,
    start(kit) {
      seen.push(`${name} started`);
      kit.onStopped(() => seen.push(`${name} stopped`));
    },
  });
  const slowToStart = service("memory", [(db) => db.collection("turns").createIndex({ number: 1 })]);
  await (await startInStages([service("gateway"), slowToStart], stack.settings)).stop();
  expect(seen).toEqual(["memory started", "gateway started", "gateway stopped", "memory stopped"]);
});
