import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";
import { z } from "zod";
import { startStack } from "#eval/stack/stack";
import { startService } from "#service-kit";

/**
 * A real stack for one test file, stopped after it: `const stack = await useStack()` at the top of the file.
 * `stack.kit` is a place on its bus, from which a test can act as a service or reach any service's database.
 */
export async function useStack(options?: Parameters<typeof startStack>[0]) {
  const stack = await startStack(options);
  const { kit, stop } = await joinBus(stack.settings);
  afterAll(async () => {
    await stop();
    await stack.stop();
  });
  const database = (service: string) => kit.db.client.db(`qifa_${service.replaceAll("-", "_")}`);
  return { ...stack, kit, database };
}

/** Starts a service that does nothing of its own, and hands over its kit. */
export async function joinBus(environment, name = "test") {
  let kit: import("#service-kit").Kit;
  const start = (given) => {
    kit = given;
  };
  const { stop } = await startService({ name, settings: z.object({}), start }, environment);
  return { kit, stop };
}

/** A promise to settle from outside, for holding a scripted reply at a chosen point. */
export function gate() {
  let open: () => void;
  const opened = new Promise<void>((resolve) => {
    open = resolve;
  });
  return { opened, open };
}

/** A folder that is removed after the test file. */
export async function temporaryFolder() {
  const folder = await mkdtemp(join(tmpdir(), "qifa-test-"));
  afterAll(() => rm(folder, { recursive: true, force: true }));
  return folder;
}
