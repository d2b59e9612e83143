import { mkdir, readdir, rm, writeFile } from "node:fs/promises";
import { machine } from "node:os";
import { join } from "node:path";
import { LaunchError } from "../launch-error.ts";
import { run } from "../processes/child.ts";
import { findOnPath } from "./find-on-path.ts";

export interface DebianRecipe {
  packages: string[];
  /** The executable inside the packages, such as `usr/sbin/nats-server`. */
  path: string;
  /** Variables that the program needs to find its files, each a path inside the packages. */
  env?: Record<string, string>;
}

/** Unpacks packages, and whatever they need that the system lacks, without root. Leaves `bin/<command>` to run them. */
export async function installFromDebian(recipe: DebianRecipe, command: string, folder: string): Promise<void> {
  if (!findOnPath("apt-get")) throw new LaunchError("this system has no apt-get.");
  const work = join(folder, "apt");
  const archives = join(work, "archives");
  const root = join(folder, "root");
  for (const path of [join(work, "lists/partial"), join(archives, "partial"), join(folder, "bin")]) {
    await mkdir(path, { recursive: true });
  }

  // The system's sources, mirrors and keys apply, but every file that apt writes is ours.
  const ownState = [`Dir::State::Lists=${work}/lists`, `Dir::Cache=${work}`, "Debug::NoLocking=true"];
  const apt = (...args: string[]) => run("apt-get", [...ownState.flatMap((option) => ["-o", option]), "-q", ...args]);
  // One broken third-party source fails the update, yet the packages may well be in the others.
  const updateFailure = await apt("update").catch((error: Error) => error);
  await apt("install", "--yes", "--download-only", "--reinstall", "--no-install-recommends", ...recipe.packages).catch(
    (error: Error) => Promise.reject(updateFailure ?? error),
  );
  for (const file of await readdir(archives)) {
    if (file.endsWith(".deb")) await run("dpkg-deb", ["--extract", join(archives, file), root]);
  }
  await rm(work, { recursive: true });
  await writeFile(join(folder, "bin", command), wrapper(recipe), { mode: 0o755 });
}

function wrapper({ path, env = {} }: DebianRecipe): string {
  const libraries = `${machine()}-linux-gnu`;
  const folders = [`usr/lib/${libraries}`, `lib/${libraries}`, `usr/lib/${libraries}/pulseaudio`, "usr/lib"];
  return [
    "#!/bin/sh",
    'root="$(dirname "$0")/../root"',
    `export LD_LIBRARY_PATH="${folders.map((folder) => `$root/${folder}`).join(":")}"`,
    ...Object.entries(env).map(([name, value]) => `export ${name}="$root/${value}"`),
    `exec "$root/${path}" "$@"\n`,
  ].join("\n");
}
