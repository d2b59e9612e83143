import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { reserveLocalModel } from "#infra/model/local-model";
import { embeddingModel } from "#infra/model/recipes";
import { launcherSettings } from "#infra/settings/launcher";
import { readSettings } from "#service-kit";
import { MissingInput } from "../runner/choose.ts";
import type { Workbench } from "../runner/workbench.ts";

/** Serves the real embedding model that `qifa start` would, and gives the settings of a stack that uses it. */
export async function localEmbeddings(workbench: Workbench): Promise<Record<string, string>> {
  const logs = await mkdtemp(join(tmpdir(), "qifa-"));
  workbench.afterwards(() => rm(logs, { recursive: true }));
  const settings = readSettings(launcherSettings, { ...process.env, QIFA_DATA_DIR: logs });
  const model = await reserveLocalModel(embeddingModel(settings), settings);
  workbench.afterwards(model.stop);
  if (!(await model.serve(console.error))) throw new MissingInput("It needs the local embedding model.");
  return model.settings;
}
