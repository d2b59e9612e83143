import { existsSync, readFileSync } from "node:fs";
import { parseDotEnv } from "./dot-env.ts";

// The settings themselves live in process.env, where child programs see them too. This remembers who put them there.
const sources = new Map<string, string>();

export const HIDES_DOT_ENV = "environment, overriding .env";

/** Adds the working folder's .env to the environment, which wins where both name a setting. */
export function loadDotEnv(): void {
  if (!existsSync(".env")) return;
  const values = parseDotEnv(readFileSync(".env"));
  for (const [name, value] of Object.entries(values)) {
    if (value && process.env[name] && process.env[name] !== value) sources.set(name, HIDES_DOT_ENV);
  }
  fillIn(values, ".env");
}

/** Sets those of the settings that have no value yet. */
export function fillIn(values: Record<string, string>, source: string): void {
  for (const [name, value] of Object.entries(values)) {
    if (process.env[name] || !value) continue;
    process.env[name] = value;
    sources.set(name, source);
  }
}

export function sourceOf(name: string): string {
  return sources.get(name) ?? (process.env[name] ? "environment" : "default");
}
