import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { execa } from "execa";
import { fromRoot } from "#service-kit";
import { LaunchError } from "../launch-error.ts";
import { run } from "../processes/child.ts";
import { cacheDir, cached } from "./cache.ts";
import { installFromDebian } from "./debian.ts";
import { findOnPath } from "./find-on-path.ts";

const RATTLER = "py-rattler==0.30.0";
const DEBIAN_PIP = { packages: ["python3-pip"], path: "usr/bin/python3" };

/** Installs conda packages on a machine with no conda, using the library from conda's makers on PyPI. */
export async function installWithRattler(channel: string, specs: string[], folder: string): Promise<void> {
  const { python, modules } = await pythonWithPip();
  const pip = ["-m", "pip", "install", "--quiet", "--only-binary=:all:"];
  const rattler = await cached("rattler", RATTLER, (target) =>
    run(python, [...pip, "--target", target, RATTLER], { env: { PYTHONPATH: modules.join(delimiter) } }),
  );
  const args = [fromRoot("infra/bin/conda_install.py"), channel, folder, join(cacheDir(), "conda"), ...specs];
  await run(python, args, { env: { PYTHONPATH: [rattler, ...modules].join(delimiter) } });
}

async function pythonWithPip(): Promise<{ python: string; modules: string[] }> {
  const own = findOnPath("python3");
  if (own && !(await execa(own, ["-c", "import pip"], { reject: false })).failed) return { python: own, modules: [] };
  if (!findOnPath("apt-get")) throw new LaunchError("it takes micromamba, conda or python3 with pip. Install one.");

  const folder = await cached("pip", DEBIAN_PIP, (target) => installFromDebian(DEBIAN_PIP, "python3", target));
  // Python itself came along only if the system had none.
  const cameAlong = existsSync(join(folder, "root", DEBIAN_PIP.path));
  return {
    python: cameAlong ? join(folder, "bin/python3") : `/${DEBIAN_PIP.path}`,
    modules: [join(folder, "root/usr/lib/python3/dist-packages")],
  };
}
