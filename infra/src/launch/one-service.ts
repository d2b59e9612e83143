import { LaunchError } from "../launch-error.ts";
import { provideCompilers } from "../programs/sandbox-programs.ts";
import { programSettings } from "../programs/service-programs.ts";
import { loadService, serviceNames } from "../services.ts";
import { fillIn } from "../settings/sources.ts";
import { runUntilSignalled } from "./lifetime.ts";
import { runServices } from "./run-services.ts";

/** `qifa service <name>`: one service, over servers that someone else runs. */
export function startOneService(asked: string): Promise<never> {
  const name = serviceNames.find((known) => known === asked);
  if (!name) throw new LaunchError(`There is no service "${asked}". Choose from: ${serviceNames.join(", ")}.`);
  if (!process.env.NATS_URL || !process.env.MONGODB_URL) {
    throw new LaunchError(
      "Set NATS_URL and MONGODB_URL to the cluster's servers, or use `qifa start`, which has its own.",
    );
  }

  return runUntilSignalled(async (atStop) => {
    fillIn(await programSettings([name]), "launcher");
    const running = await runServices([await loadService(name)]);
    atStop(running.stop);
    console.log(`${name} is ready`);
    if (name === "tool-executor") void provideCompilers();
  });
}
