import { createHash } from "node:crypto";
import { existsSync, lstatSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";

/**
 * Whether node_modules lacks something that the lock file lists.
 * @param {string} root
 */
export function packagesAreStale(root) {
  // A link leads to a folder that someone else keeps, and `npm ci` would empty it.
  if (lstatSync(join(root, "node_modules"), { throwIfNoEntry: false })?.isSymbolicLink()) return false;
  /** @type {Record<string, { version?: string, optional?: boolean }>} */
  const locked = readJson(join(root, "package-lock.json")).packages;
  return Object.entries(locked).some(([folder, { version, optional }]) => {
    const manifest = join(root, folder, "package.json");
    if (!folder) return false;
    return existsSync(manifest) ? readJson(manifest).version?.replace(/^v|\+.*/g, "") !== version : !optional;
  });
}

/**
 * A digest that changes when a file under these paths is added, removed or edited. Tests do not count.
 * @param {string} root
 * @param {string[]} paths
 * @param {string[]} [except]
 */
export function fingerprint(root, paths, except = []) {
  const hash = createHash("sha256");
  /** @param {string} path */
  function visit(path) {
    if (except.includes(path) || /\.test\.tsx?$|\.md$|\/(node_modules|__pycache__)$/.test(path)) return;
    const stats = statSync(join(root, path), { throwIfNoEntry: false });
    if (stats?.isDirectory()) for (const name of readdirSync(join(root, path)).sort()) visit(`${path}/${name}`);
    else if (stats) hash.update(`${path}\0${stats.size}\0`).update(readFileSync(join(root, path)));
  }
  paths.forEach(visit);
  return hash.digest("hex");
}

/** @param {string} path */
function readJson(path) {
  return JSON.parse(readFileSync(path, "utf8"));
}
