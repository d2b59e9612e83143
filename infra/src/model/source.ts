import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { LaunchError } from "../launch-error.ts";
import { expandHome } from "../settings/expand-home.ts";

export interface HubFile {
  repo: string;
  path: string;
}

const HUB_NAME = /^(?<repo>\w[\w.-]*\/\w[\w.-]*)\/(?<path>(?:\w[\w.-]*\/)*\w[\w.+-]*\.gguf)$/;

/** Reads a setting as the path of a file, or else as the name of one on Hugging Face. */
export function modelSource(name: string, setting: string): string | HubFile {
  const file = resolve(expandHome(setting));
  if (existsSync(file)) return file;
  const { repo, path } = HUB_NAME.exec(setting)?.groups ?? {};
  if (repo && path) return { repo, path };
  throw new LaunchError(
    `${name} is "${setting}", which is neither a file here nor a Hugging Face name like owner/repository/file.gguf.`,
  );
}
