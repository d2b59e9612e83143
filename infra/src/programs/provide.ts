import { rm } from "node:fs/promises";
import { join } from "node:path";
import { LaunchError } from "../launch-error.ts";
import { cached } from "./cache.ts";
import { installFromConda } from "./conda.ts";
import { type DebianRecipe, installFromDebian } from "./debian.ts";
import { findOnPath } from "./find-on-path.ts";

export interface Program {
  /** The executable's name. */
  command: string;
  /** The setting with which an operator names their own copy. */
  setting: `QIFA_${string}`;
  /** Whether any copy on the PATH will do. */
  anyVersion?: boolean;
  /** Tried first. */
  debian?: DebianRecipe;
  /** conda-forge match specs. */
  conda?: string[];
}

/** The full path of a program, which is installed into the per-user cache if need be. */
export async function provide(program: Program): Promise<string> {
  const { command, setting, debian, conda } = program;
  const named = process.env[setting];
  if (named) {
    const path = findOnPath(named);
    if (!path) throw new LaunchError(`${setting} is "${named}", which is not an executable file.`);
    return path;
  }
  const installed = program.anyVersion && findOnPath(command);
  if (installed) return installed;
  return join(await cached(command, { debian, conda }, (folder) => install(program, folder)), "bin", command);
}

async function install({ command, setting, debian, conda }: Program, folder: string): Promise<void> {
  const sources = [
    debian && { name: "the system's packages", fetch: () => installFromDebian(debian, command, folder) },
    conda && { name: "conda-forge", fetch: () => installFromConda(conda, folder) },
  ].filter((source) => source !== undefined);

  const failures: string[] = [];
  for (const source of sources) {
    const began = Date.now();
    console.error(`Getting ${command} from ${source.name} (first time only)…`);
    try {
      await source.fetch();
      console.error(`Got ${command} in ${Math.round((Date.now() - began) / 1000)} s.`);
      return;
    } catch (error) {
      if (!(error instanceof LaunchError)) throw error;
      failures.push(`From ${source.name}: ${error.message}`);
      await rm(folder, { recursive: true, force: true });
    }
  }
  const advice = `Check the network or your mirrors and try again, or install it yourself and set ${setting} to its path.`;
  throw new LaunchError([`Could not get ${command}.`, ...failures, advice].join("\n"));
}
