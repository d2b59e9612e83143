import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import getPort from "get-port";
import { startChild } from "#infra/processes/child";
import type { Environment } from "#service-kit";
import type { Launch } from "../../replica/main.ts";
import type { Workbench } from "../../runner/workbench.ts";
import { ask, type Front } from "./client.ts";

export const freePort = () => getPort({ host: "127.0.0.1" });
export const urlAt = (port: number) => `http://127.0.0.1:${port}/v1`;

export async function scratchFolder(workbench: Workbench): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), "qifa-bench-"));
  workbench.afterwards(() => rm(folder, { recursive: true, force: true }));
  return folder;
}

/** Starts a server, which is ready once it has passed a chat request on. */
export async function serve(workbench: Workbench, front: Front, command: string[], env?: Environment): Promise<void> {
  const [program = "", ...args] = command;
  const child = startChild(program, args, { log: join(await scratchFolder(workbench), "log"), env });
  workbench.afterwards(() => child.stop());
  await child.until(async () => (await ask(front, { messages: [{ role: "user", content: "你好" }] })).isWhole);
}

/** The command that runs one of the project's own modules, built or from source. */
export function ownModule(path: string): string[] {
  const extension = extname(import.meta.url);
  const loader = extension === ".ts" ? ["--import", "tsx", "--conditions=source"] : [];
  return [process.execPath, ...loader, fileURLToPath(new URL(path + extension, import.meta.url))];
}

export async function replicaProcess(workbench: Workbench, count: number, launch: Omit<Launch, "ports">) {
  const ports = await Promise.all(Array.from({ length: count }, freePort));
  const urls = ports.map(urlAt);
  const command = [...ownModule("../../replica/main"), JSON.stringify({ ...launch, ports })];
  await serve(workbench, { url: urls.at(-1) ?? "" }, command);
  return urls;
}

/** Qifa's proxy as its own process, as each peer is, with keys checked and usage accounted as always. */
export async function proxyProcess(workbench: Workbench, urls: string[], settings?: Environment) {
  const stack = await workbench.stack({ services: ["gateway", "identity"] });
  const port = await freePort();
  const front = { url: urlAt(port), headers: { authorization: `Bearer ${stack.settings.QIFA_OPERATOR_TOKEN}` } };
  await serve(workbench, front, [...ownModule("../../../../infra/src/cli"), "service", "inference-proxy"], {
    ...stack.settings,
    MODEL_BASE_URL: urls.join(","),
    QIFA_PROXY_PORT: String(port),
    QIFA_PORT: String(await freePort()),
    ...settings,
  });
  return { front, stack };
}
