import type { Kit } from "#service-kit";
import { bubblewrap } from "./sandbox/bubblewrap.ts";
import type { BackEnd } from "./sandbox/cell.ts";
import { docker, sweepContainers } from "./sandbox/docker.ts";
import { Sandbox } from "./sandbox/sandbox.ts";
import type { SandboxSettings } from "./settings.ts";

const SWEEP_EVERY_MS = 60_000;
// The other services start first.
const STOCK_AFTER_MS = 10_000;

async function chooseBackEnd({ settings, every }: Kit<SandboxSettings>): Promise<BackEnd> {
  if (settings.QIFA_SANDBOX === "bubblewrap") {
    const { QIFA_BWRAP: program, QIFA_SANDBOX_TOOLCHAINS: toolchains, QIFA_SANDBOX_CACHE: cacheFolder } = settings;
    return bubblewrap({ program, toolchains, cacheFolder });
  }
  const { default: Docker } = await import("dockerode");
  const engine = new Docker();
  every("sweep containers", SWEEP_EVERY_MS, () => sweepContainers(engine));
  return docker(engine, settings.QIFA_SANDBOX_IMAGE);
}

/** Returns at once: the probe and the stocking of the shelf go on in the background. */
export async function startSandbox(kit: Kit<SandboxSettings>): Promise<Sandbox> {
  const sandbox = new Sandbox(await chooseBackEnd(kit), kit.settings.QIFA_SANDBOX_SLOTS);
  kit.inBackground("probe the sandbox", async () => {
    const { offBecause } = await sandbox.condition();
    if (offBecause) kit.log.warn(`Running code is off: ${offBecause}`);
  });
  // A run that needs a missing item builds it, and reports the failure.
  const stocking = setTimeout(
    () => sandbox.stock().catch((error) => kit.log.debug({ err: error }, "shelf not stocked")),
    STOCK_AFTER_MS,
  );
  kit.onStopping(() => clearTimeout(stocking));
  kit.onStopped(() => sandbox.stop());
  return sandbox;
}
