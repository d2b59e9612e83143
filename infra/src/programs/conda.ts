import { join } from "node:path";
import { fromRoot } from "#service-kit";
import { LaunchError } from "../launch-error.ts";
import { run } from "../processes/child.ts";
import { cacheDir, cached } from "./cache.ts";
import { condaChannel } from "./conda-channel.ts";
import { findOnPath } from "./find-on-path.ts";

const RATTLER = "py-rattler==0.30.0";
const RATTLER_SCRIPT = fromRoot("infra/bin/conda_install.py");

/** Installs conda-forge packages into a new folder, with the user's conda client or else with rattler. */
export async function installFromConda(specs: string[], folder: string): Promise<void> {
  const channel = condaChannel();
  const packageCache = join(cacheDir(), "conda");
  const client = ["micromamba", "mamba", "conda"].map(findOnPath).find(Boolean);
  if (client) {
    const args = ["create", "--yes", "--quiet", "--prefix", folder, "--override-channels", "--channel", channel];
    return run(client, [...args, ...specs]);
  }

  const python = findOnPath("python3");
  if (!python) throw new LaunchError("conda-forge needs micromamba, conda, or python3 with pip. None is installed.");
  const rattler = await cached("rattler", RATTLER, (target) =>
    run(python, ["-m", "pip", "install", "--quiet", "--only-binary=:all:", "--target", target, RATTLER]),
  );
  await run(python, [RATTLER_SCRIPT, channel, folder, packageCache, ...specs], { env: { PYTHONPATH: rattler } });
}
