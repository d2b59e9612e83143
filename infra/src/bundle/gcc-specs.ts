import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { escapeRegExp } from "es-toolkit";

/**
 * conda writes its folder's path into gcc's specs, and so into each compiled program, which looks there for libstdc++
 * and the sanitiser. Gives the specs, by their paths in the folder, with gcc's own whereabouts in place of that path.
 */
export function movableSpecs(folder: string): [path: string, text: string][] {
  if (!existsSync(join(folder, "lib/gcc"))) return [];
  const ownPaths = new RegExp(`${escapeRegExp(folder)}/([\\w/]+)`, "g");
  // gcc sets this variable to its lib/gcc/ as it starts.
  const movable = (text: string) => text.replace(ownPaths, "%:getenv(GCC_EXEC_PREFIX ../../$1)");
  return readdirSync(join(folder, "lib/gcc"), { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith("specs"))
    .map((path) => join("lib/gcc", path))
    .map((path) => [path, movable(readFileSync(join(folder, path), "utf8"))]);
}
