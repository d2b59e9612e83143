import { mkdtemp, rm, stat } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { execa } from "execa";
import { fromRoot } from "#service-kit";
import { LaunchError } from "../launch-error.ts";

/** Checks a bundle, packed or not, with this release's own script: nothing from the bundle is run. */
export async function verifyBundle(path: string): Promise<string> {
  const found = await stat(path).catch(() => Promise.reject(new LaunchError(`There is no bundle at ${path}.`)));
  if (found.isDirectory()) return verifyFolder(resolve(path));

  const folder = await mkdtemp(resolve(dirname(path), ".qifa-bundle-"));
  try {
    // An archive that was cut short is unpacked as far as it goes, so that what it lacks can be named.
    const args = ["--extract", "--force-local", `--file=${path}`, `--directory=${folder}`, "--strip-components=1"];
    const unpacking = await execa("tar", args, { reject: false });
    if (unpacking.failed) console.error(unpacking.stderr);
    return await verifyFolder(folder);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

async function verifyFolder(folder: string): Promise<string> {
  const { failed, stdout, stderr } = await execa("sh", [fromRoot("infra/bundle/verify"), folder], { reject: false });
  if (failed) throw new LaunchError(stderr);
  return stdout;
}
