import { randomBytes } from "node:crypto";
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";

/** The secret in a file that only its owner can read, made on first use. */
export function keptSecret(path: string): string {
  if (!existsSync(path)) writePrivately(path, randomBytes(24).toString("hex"));
  return readFileSync(path, "utf8").trim();
}

/** Writes the whole file or none of it, even through a power cut. */
export function writePrivately(path: string, text: string): void {
  writeFileSync(`${path}.new`, text, { mode: 0o600, flush: true });
  renameSync(`${path}.new`, path);
}
