import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { z } from "zod";
import { secret } from "#service-kit";
import { SENTENCE_MODEL } from "../model/sentence-model.ts";
import { cacheDir } from "../programs/cache.ts";
import { expandHome } from "./expand-home.ts";

const dataHome = () => process.env.XDG_DATA_HOME || join(homedir(), ".local/share");

const ownCopy = (command: string) =>
  z.string().optional().describe(`Your own ${command}, in place of a downloaded one`);

/** What `qifa start` itself reads. */
export const launcherSettings = z.object({
  QIFA_DATA_DIR: z
    .string()
    .transform((path) => resolve(expandHome(path)))
    .default(() => join(dataHome(), "qifa"))
    .describe("All stored data"),
  QIFA_CACHE_DIR: z.string().default(cacheDir).describe("Downloaded programs and models"),
  QIFA_DEMO: z.stringbool().default(true).describe("Whether to make a demo school and print its sign-ins"),
  QIFA_LOCAL_MODEL: z
    .string()
    .default("Qwen/Qwen3-4B-GGUF/Qwen3-4B-Q4_K_M.gguf")
    .describe("Served when MODEL_BASE_URL is unset: a GGUF file's path, or its owner/repository/file on Hugging Face"),
  QIFA_LOCAL_EMBEDDING_MODEL: z
    .string()
    .default(SENTENCE_MODEL)
    .describe("Served when EMBEDDING_BASE_URL is unset; another must be a GGUF file, named as above"),
  HF_ENDPOINT: z.url().default("https://huggingface.co").describe("Hugging Face, or a mirror of it"),
  HF_TOKEN: secret(z.string()).optional().describe("For a model that asks for a Hugging Face account"),
  QIFA_NATS_SERVER: ownCopy("nats-server"),
  QIFA_MONGOD: ownCopy("mongod"),
  QIFA_LLAMA_SERVER: ownCopy("llama-server"),
});
export type LauncherSettings = z.output<typeof launcherSettings>;
