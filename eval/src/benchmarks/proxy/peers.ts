import { writeFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { stringify } from "yaml";
import type { Workbench } from "../../runner/workbench.ts";
import type { Front } from "./client.ts";
import { freePort, scratchFolder, serve, urlAt } from "./servers.ts";

// Each peer is installed outside the project, and named with `--with <peer>=<its command>`. One that is not is left out.

/** Portkey has no option for the address that it listens on. */
const LISTEN_ON_LOOPBACK = `data:text/javascript,
  import { Server } from "node:net";
  const { listen } = Server.prototype;
  Server.prototype.listen = function (port, _host, ready) { return listen.call(this, port, "127.0.0.1", ready); };`;

export async function portkey(workbench: Workbench, url: string): Promise<Front | undefined> {
  const command = workbench.options.with?.portkey;
  if (!command) return undefined;
  const port = await freePort();
  const headers = { authorization: "Bearer none", "x-portkey-provider": "openai", "x-portkey-custom-host": url };
  const front = { url: urlAt(port), headers };
  const args = ["--import", LISTEN_ON_LOOPBACK, command, `--port=${port}`, "--headless"];
  await serve(workbench, front, [process.execPath, ...args], { NODE_ENV: "production" });
  return front;
}

/** With a worker for each core, and no database, keys, callbacks or logging to slow it. */
export async function litellm(workbench: Workbench, url: string): Promise<Front | undefined> {
  const command = workbench.options.with?.litellm;
  if (!command) return undefined;
  const config = join(await scratchFolder(workbench), "litellm.yaml");
  const model = { model: "hosted_vllm/simulated", api_base: url, api_key: "none" };
  await writeFile(
    config,
    stringify({
      model_list: [{ model_name: "simulated", litellm_params: model }],
      litellm_settings: { telemetry: false, callbacks: [], num_retries: 0 },
      general_settings: { disable_spend_logs: true, master_key: "sk-benchmark-on-loopback" },
    }),
  );
  const port = await freePort();
  const front = { url: urlAt(port), headers: { authorization: "Bearer sk-benchmark-on-loopback" } };
  const args = ["--config", config, "--host", "127.0.0.1", "--port", port, "--num_workers", availableParallelism()];
  // Its workers take longer to load than it waits for them by default.
  args.push("--timeout_worker_healthcheck", 300);
  const env = { LITELLM_LOCAL_MODEL_COST_MAP: "True", LITELLM_LOG: "ERROR", LITELLM_MODE: "PRODUCTION" };
  await serve(workbench, front, [command, ...args.map(String)], env);
  return front;
}

export async function vllmRouter(workbench: Workbench, urls: string[], policy: string): Promise<Front | undefined> {
  const command = workbench.options.with?.["vllm-router"];
  if (!command) return undefined;
  const port = await freePort();
  const front = { url: urlAt(port) };
  const args = [
    ...["--host", "127.0.0.1", "--port", port, "--prometheus-host", "127.0.0.1", "--prometheus-port", await freePort()],
    ...["--policy", policy, "--log-level", "error", "--worker-startup-check-interval", 1],
    ...["--worker-urls", ...urls.map((url) => new URL(url).origin)],
  ];
  await serve(workbench, front, [command, ...args.map(String)]);
  return front;
}
