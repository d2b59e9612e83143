import { copyFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { execa } from "execa";
import { fromRoot } from "#service-kit";

/** Adds what lets a host with no Node.js check the folder and refuse it. */
export async function seal(folder: string, architecture: string): Promise<void> {
  for (const script of ["install", "verify"]) await copyFile(fromRoot("infra/bundle", script), join(folder, script));
  await writeFile(join(folder, "ARCHITECTURE"), `${architecture}\n`);

  const find = async (type: string) =>
    (await execa("find", [".", "-type", type, "-printf", "%P\\n"], { cwd: folder, lines: true })).stdout.sort();
  await writeFile(join(folder, "LINKS"), (await find("l")).map((path) => `${path}\n`).join(""));
  await writeSums(folder, await find("f"), "SHA256SUMS");
}

export async function writeSums(folder: string, files: string[], list: string): Promise<void> {
  const stdout = { file: join(folder, list) };
  await execa("xargs", ["--null", "sha256sum", "--"], { cwd: folder, input: files.join("\0"), stdout, buffer: false });
}
