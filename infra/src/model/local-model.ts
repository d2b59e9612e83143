import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { basename, join } from "node:path";
import getPort from "get-port";
import { type Child, startChild } from "../processes/child.ts";
import { cacheDir } from "../programs/cache.ts";
import { llamaServer } from "../programs/catalogue.ts";
import { provide } from "../programs/provide.ts";
import type { LauncherSettings } from "../settings/launcher.ts";
import { downloadModel } from "./download.ts";
import { modelSource } from "./source.ts";

/** A processor reads a prompt tens of times more slowly than an accelerator, and serves few requests at once. */
const FOR_SLOW_HARDWARE = {
  MODEL_READ_MS: "120000",
  MODEL_QUEUE_MS: "60000",
  QIFA_VERDICT_TIMEOUT_MS: "120000",
  QIFA_DRAFT_TIMEOUT_MS: "180000",
};

export interface LocalModel {
  /** What the services need, known before the model is up. */
  settings: Record<string, string>;
  /** Gets the model and serves it until stopped. A failure is told, never thrown: the tutor teaches without it. */
  serve(tell: (news: string) => void): Promise<void>;
  stop(): Promise<void>;
}

export async function reserveLocalModel(settings: LauncherSettings): Promise<LocalModel> {
  const source = modelSource(settings.QIFA_LOCAL_MODEL);
  const key = process.env.MODEL_API_KEY || randomBytes(24).toString("hex");
  const port = await getPort({ host: "127.0.0.1" });
  // Holds the port while there is no model, so that no other program is ever sent pupils' words.
  const placeholder = createServer((_, response) => response.writeHead(503, { connection: "close" }).end());
  const holdPort = () => once(placeholder.listen(port, "127.0.0.1"), "listening");
  const freePort = () => new Promise((resolve) => placeholder.close(resolve).closeAllConnections());
  await holdPort();
  let child: Child | undefined;
  let stopped = false;

  async function run(tell: (news: string) => void): Promise<void> {
    const hub = { folder: join(cacheDir(), "models"), hubUrl: settings.HF_ENDPOINT, accessToken: settings.HF_TOKEN };
    const file = typeof source === "string" ? source : await downloadModel({ ...source, ...hub, tell });
    const program = await provide(llamaServer);
    const name = basename(file, ".gguf");
    await freePort();
    while (!stopped) {
      const log = join(settings.QIFA_DATA_DIR, "llama-server.log");
      child = startChild(program, llamaArguments(file, name, port), {
        log,
        env: { LLAMA_API_KEY: key },
        background: true,
      });
      await child.until(async () => (await fetch(`http://127.0.0.1:${port}/health`)).ok);
      tell(`${name} is ready, and now phrases the replies.`);
      tell(`${(await child.crashed).message}\nPrepared replies answer while it starts again.`);
    }
  }

  return {
    settings: { MODEL_BASE_URL: `http://127.0.0.1:${port}/v1`, MODEL_API_KEY: key, ...FOR_SLOW_HARDWARE },
    async serve(tell) {
      tell("prepared replies answer until the local model is ready.");
      try {
        await run(tell);
      } catch (error) {
        if (stopped) return;
        tell(unavailable(settings.QIFA_LOCAL_MODEL, error));
        if (!placeholder.listening) await holdPort().catch(() => {});
      }
    },
    async stop() {
      stopped = true;
      await Promise.all([child?.stop(), freePort()]);
    },
  };
}

function llamaArguments(file: string, name: string, port: number): string[] {
  return [
    ["--model", file, "--alias", name, "--host", "127.0.0.1", "--port", `${port}`, "--offline", "--no-webui"],
    // A turn asks for its safety verdict and its draft at once.
    ["--parallel", "2", "--kv-unified", "--ctx-size", "8192", "--cache-ram", "1024", "--reasoning", "off"],
    // Spinning threads would take the processor from the services.
    ["--poll", "0"],
  ].flat();
}

function unavailable(model: string, error: unknown): string {
  const cause = error instanceof Error && error.cause instanceof Error ? error.cause : error;
  return [
    `${model} is not available: ${cause instanceof Error ? cause.message : cause}`,
    "  The tutor goes on teaching with prepared replies, and the next start tries again.",
    "  To use a model, set HF_ENDPOINT to a mirror, QIFA_LOCAL_MODEL to a GGUF file, or MODEL_BASE_URL to a server.",
  ].join("\n");
}
