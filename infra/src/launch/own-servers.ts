import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { tryLock } from "../processes/lock.ts";
import { writePrivately } from "../servers/secret.ts";
import { sourceOf } from "../settings/sources.ts";

const fileIn = (dataDir: string) => join(dataDir, "own-servers.json");

/** Notes how to reach the servers and models that this launcher started, for `qifa doctor`. */
export function noteOwnServers(dataDir: string): void {
  const own = Object.entries(process.env).filter(([name]) => ["launcher", "local model"].includes(sourceOf(name)));
  writePrivately(fileIn(dataDir), JSON.stringify(Object.fromEntries(own)));
}

/** Nothing unless the launcher still runs, since another program may have their ports by now. */
export async function ownServers(dataDir: string): Promise<Record<string, string>> {
  if (!existsSync(fileIn(dataDir))) return {};
  const lock = await tryLock(join(dataDir, "lock"));
  lock?.release();
  return lock ? {} : JSON.parse(readFileSync(fileIn(dataDir), "utf8"));
}
