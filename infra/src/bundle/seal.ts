import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { copyFile, readdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fromRoot } from "#service-kit";

/** Adds what lets a host with no Node.js check the folder and refuse it. */
export async function seal(folder: string, architecture: string): Promise<void> {
  for (const script of ["install", "verify"]) await copyFile(fromRoot("infra/bundle", script), join(folder, script));
  await writeFile(join(folder, "ARCHITECTURE"), `${architecture}\n`);

  const files = ["LINKS"];
  const links: string[] = [];
  // Node's own recursive listing follows links into folders.
  async function walk(path: string) {
    for (const entry of await readdir(join(folder, path), { withFileTypes: true })) {
      if (entry.isDirectory()) await walk(join(path, entry.name));
      else (entry.isSymbolicLink() ? links : files).push(join(path, entry.name));
    }
  }
  await walk(".");
  await writeFile(join(folder, "LINKS"), links.map((path) => `${path}\n`).join(""));

  const sums: string[] = [];
  for (const path of files.sort()) sums.push(`${await sha256(join(folder, path))}  ${path}\n`);
  await writeFile(join(folder, "SHA256SUMS"), sums.join(""));
}

export async function sha256(file: string): Promise<string> {
  const hash = createHash("sha256");
  for await (const chunk of createReadStream(file, { highWaterMark: 2 ** 20 })) hash.update(chunk);
  return hash.digest("hex");
}
