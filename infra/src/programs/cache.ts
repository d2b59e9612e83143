import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, rm, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { withLock } from "../processes/lock.ts";
import { expandHome } from "../settings/expand-home.ts";

/** The per-user folder of downloaded programs and models, shared by every checkout and instance. */
export function cacheDir(): string {
  const { QIFA_CACHE_DIR, XDG_CACHE_HOME } = process.env;
  return resolve(expandHome(QIFA_CACHE_DIR || join(XDG_CACHE_HOME || "~/.cache", "qifa")));
}

/**
 * A folder of the cache, filled once for each recipe however many processes ask at the same time.
 * It is filled in place, since conda writes a folder's own path into its files.
 */
export async function cached(name: string, recipe: unknown, fill: (folder: string) => Promise<void>): Promise<string> {
  const digest = createHash("sha256").update(JSON.stringify(recipe)).digest("hex").slice(0, 8);
  const folder = join(cacheDir(), "programs", `${name}-${digest}`);
  const marker = join(folder, ".complete");
  if (existsSync(marker)) return folder;

  await mkdir(join(cacheDir(), "programs"), { recursive: true });
  await withLock(`${folder}.lock`, async () => {
    if (existsSync(marker)) return;
    await rm(folder, { recursive: true, force: true });
    await fill(folder);
    await writeFile(marker, "");
  });
  return folder;
}
