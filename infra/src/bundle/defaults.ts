import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fillIn } from "../settings/sources.ts";

/** A bundle names its models. The environment and .env are read first, and so can name others. */
export function loadBundleDefaults(): void {
  const { QIFA_BUNDLE: folder } = process.env;
  if (!folder) return;
  delete process.env.QIFA_BUNDLE;
  const values: Record<string, string> = JSON.parse(readFileSync(join(folder, "defaults.json"), "utf8"));
  for (const [name, value] of Object.entries(values)) if (value !== "none") values[name] = join(folder, value);
  // Naming a model file asks for it to be served.
  if (process.env.QIFA_LOCAL_MODEL) delete values.MODEL_BASE_URL;
  if (process.env.QIFA_LOCAL_EMBEDDING_MODEL) delete values.EMBEDDING_BASE_URL;
  fillIn(values, "bundle");
}
