import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fromRoot } from "#service-kit";

/** Mounted at /qifa in every cell. */
export const HARNESS = fromRoot("services", "tool-executor", "harness");

/** Changes whenever the harness or `toolVersions` does, and with it everything built from them. */
export function fingerprint(toolVersions: string): string {
  const hash = createHash("sha256").update(toolVersions);
  const paths = readdirSync(HARNESS, { recursive: true, encoding: "utf8" }).map((name) => join(HARNESS, name));
  for (const path of paths.sort())
    if (statSync(path).isFile() && !path.includes(".py")) hash.update(readFileSync(path));
  return hash.digest("hex").slice(0, 12);
}
