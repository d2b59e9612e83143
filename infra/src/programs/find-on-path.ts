import { accessSync, constants, statSync } from "node:fs";
import { delimiter, resolve } from "node:path";

/** The full path of an executable, given its name or a path to it. */
export function findOnPath(command: string): string | undefined {
  const folders = command.includes("/") ? ["."] : (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  return folders.map((folder) => resolve(folder, command)).find(isExecutable);
}

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
