import { existsSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { LaunchError } from "../launch-error.ts";
import { chatModel, embeddingModel } from "../model/recipes.ts";
import { cacheDir } from "../programs/cache.ts";
import type { LauncherSettings } from "../settings/launcher.ts";
import type { Part } from "./part.ts";

function modelAt(path: string): Part {
  const name = basename(path);
  return { copies: { [`models/${name}`]: path }, components: [{ type: "machine-learning-model", name }] };
}

/** Files or folders of weights, such as those for vLLM. */
export const chosenModels = (paths: string[]): Part[] =>
  paths.map((path) => {
    if (!existsSync(path)) throw new LaunchError(`There is no model at ${path}.`);
    return modelAt(resolve(path));
  });

/**
 * The models that `qifa start` would serve here, and the settings under which it serves the same from the bundle.
 * Where a server is named instead, the bundle has none, and never tries to download one.
 */
export async function localModels(
  settings: LauncherSettings,
): Promise<{ parts: Part[]; defaults: Record<string, string> }> {
  const hub = { folder: join(cacheDir(), "models"), hubUrl: settings.HF_ENDPOINT, accessToken: settings.HF_TOKEN };
  const kinds = [
    { server: "MODEL_BASE_URL", file: "QIFA_LOCAL_MODEL", recipe: chatModel },
    { server: "EMBEDDING_BASE_URL", file: "QIFA_LOCAL_EMBEDDING_MODEL", recipe: embeddingModel },
  ];
  const parts: Part[] = [];
  const defaults: Record<string, string> = {};
  for (const { server, file, recipe } of kinds) {
    if (process.env[server]) {
      defaults[server] = "none";
      continue;
    }
    const { name, fetch } = recipe(settings);
    const path = await fetch({ ...hub, tell: console.error }).catch((error: Error) => {
      throw new LaunchError(`Cannot get ${name}: ${error.message}\nSet ${file} to a GGUF file, or ${server} to none.`);
    });
    parts.push(modelAt(path));
    defaults[file] = `models/${basename(path)}`;
  }
  return { parts, defaults };
}
