import { randomBytes } from "node:crypto";
import type { LauncherSettings } from "../settings/launcher.ts";
import { downloadModel, type Hub } from "./download.ts";
import { SENTENCE_MODEL, sentenceModel } from "./sentence-model.ts";
import { modelSource } from "./source.ts";

/** One of the models that `qifa start` serves itself when the settings name no server. */
export interface Recipe {
  /** What the log calls this kind of model. */
  title: string;
  name: string;
  key: string;
  /** Gives the path of its GGUF file. */
  fetch(hub: Hub): Promise<string>;
  llamaArguments: string[];
  /** What the services need to use it at this address. */
  settingsFor(url: string): Record<string, string>;
  /** What it does, what happens without it, and how else to have one. */
  job: string;
  meanwhile: string;
  remedy: string;
}

/** A processor reads a prompt tens of times more slowly than an accelerator, and serves few requests at once. */
const FOR_SLOW_HARDWARE = {
  MODEL_READ_MS: "120000",
  MODEL_QUEUE_MS: "60000",
  QIFA_VERDICT_TIMEOUT_MS: "120000",
  QIFA_DRAFT_TIMEOUT_MS: "180000",
};

const keyFrom = (setting: string) => process.env[setting] || randomBytes(24).toString("hex");

function ggufFile(setting: string, name: string): Recipe["fetch"] {
  const source = modelSource(setting, name);
  return async (hub) => (typeof source === "string" ? source : downloadModel({ ...source, ...hub }));
}

export function chatModel({ QIFA_LOCAL_MODEL: name }: LauncherSettings): Recipe {
  const key = keyFrom("MODEL_API_KEY");
  return {
    title: "Model",
    name,
    key,
    fetch: ggufFile("QIFA_LOCAL_MODEL", name),
    // A turn asks for its safety verdict and its draft at once.
    llamaArguments: ["--parallel", "2", "--ctx-size", "8192", "--cache-ram", "1024", "--reasoning", "off"],
    settingsFor: (url) => ({ MODEL_BASE_URL: url, MODEL_API_KEY: key, ...FOR_SLOW_HARDWARE }),
    job: "phrases the replies",
    meanwhile: "prepared replies answer",
    remedy: "QIFA_LOCAL_MODEL to a GGUF file, or MODEL_BASE_URL to a server",
  };
}

export function embeddingModel({ QIFA_LOCAL_EMBEDDING_MODEL: name }: LauncherSettings): Recipe {
  const key = keyFrom("EMBEDDING_API_KEY");
  return {
    title: "Embeddings",
    name,
    key,
    fetch: name === SENTENCE_MODEL ? sentenceModel : ggufFile("QIFA_LOCAL_EMBEDDING_MODEL", name),
    llamaArguments: [
      "--embeddings",
      "--parallel",
      "4",
      "--ctx-size",
      "2048",
      "--ubatch-size",
      "512",
      "--cache-ram",
      "0",
    ],
    settingsFor: (url) => ({ EMBEDDING_BASE_URL: url, EMBEDDING_API_KEY: key }),
    job: "helps search and recall",
    meanwhile: "search and recall go by keywords",
    remedy: "QIFA_LOCAL_EMBEDDING_MODEL to a GGUF file, or EMBEDDING_BASE_URL to a server",
  };
}
