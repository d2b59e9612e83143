import { once } from "node:events";
import { createServer } from "node:http";
import { basename, join } from "node:path";
import getPort from "get-port";
import { type Child, startChild } from "../processes/child.ts";
import { cacheDir } from "../programs/cache.ts";
import { llamaServer } from "../programs/catalogue.ts";
import { provide } from "../programs/provide.ts";
import type { LauncherSettings } from "../settings/launcher.ts";
import type { Recipe } from "./recipes.ts";

interface LocalModel {
  /** What the services need, known before the model is up. */
  settings: Record<string, string>;
  /**
   * Gets the model and serves it until stopped, resolving with whether it came up.
   * A failure is told, never thrown: the tutor teaches without it.
   */
  serve(tell?: (news: string) => void): Promise<boolean>;
  stop(): Promise<void>;
}

export async function reserveLocalModel(recipe: Recipe, settings: LauncherSettings): Promise<LocalModel> {
  const port = await getPort({ host: "127.0.0.1" });
  // Holds the port while there is no model, so that no other program is ever sent pupils' words.
  const placeholder = createServer((_, response) => response.writeHead(503, { connection: "close" }).end());
  const holdPort = () => once(placeholder.listen(port, "127.0.0.1"), "listening");
  const freePort = () => new Promise((resolve) => placeholder.close(resolve).closeAllConnections());
  await holdPort();
  let child: Child | undefined;
  let stopped = false;

  async function run(tell: (news: string) => void, onReady: () => void): Promise<void> {
    const hub = { folder: join(cacheDir(), "models"), hubUrl: settings.HF_ENDPOINT, accessToken: settings.HF_TOKEN };
    const file = await recipe.fetch({ ...hub, tell });
    const program = await provide(llamaServer);
    const name = basename(file, ".gguf");
    await freePort();
    while (!stopped) {
      const log = join(settings.QIFA_DATA_DIR, `local-${recipe.title.toLowerCase()}.log`);
      child = startChild(program, [...llamaArguments(file, name, port), ...recipe.llamaArguments], {
        log,
        env: { LLAMA_API_KEY: recipe.key },
        background: true,
      });
      await child.until(async () => (await fetch(`http://127.0.0.1:${port}/health`)).ok);
      tell(`${name} is ready, and now ${recipe.job}.`);
      onReady();
      tell(`${(await child.crashed).message}\nWhile it starts again, ${recipe.meanwhile}.`);
    }
  }

  return {
    settings: recipe.settingsFor(`http://127.0.0.1:${port}/v1`),
    async serve(tell = (news) => console.log(`${recipe.title}: ${news}`)) {
      tell(`${recipe.meanwhile} until the local model is ready.`);
      return new Promise((resolve) => {
        run(tell, () => resolve(true))
          .catch(async (error: unknown) => {
            if (stopped) return;
            tell(unavailable(recipe, error));
            if (!placeholder.listening) await holdPort().catch(() => {});
          })
          .finally(() => resolve(false));
      });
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
    // Spinning threads would take the processor from the services.
    ["--kv-unified", "--poll", "0"],
  ].flat();
}

function unavailable({ name, meanwhile, remedy }: Recipe, error: unknown): string {
  const cause = error instanceof Error && error.cause instanceof Error ? error.cause : error;
  return [
    `${name} is not available: ${cause instanceof Error ? cause.message : cause}`,
    `  The tutor goes on: ${meanwhile}, and the next start tries again.`,
    `  To use a model, set HF_ENDPOINT to a mirror, ${remedy}.`,
  ].join("\n");
}
