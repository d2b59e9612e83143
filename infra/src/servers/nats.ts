import { mkdir, readFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { startChild } from "../processes/child.ts";
import { natsServer } from "../programs/catalogue.ts";
import { provide } from "../programs/provide.ts";
import { keptSecret, writePrivately } from "./secret.ts";
import type { Server } from "./server.ts";

const USER = "qifa";
const ANY_FREE_PORT = -1;
// The default gives a client two seconds to sign in, which a process still loading its modules can miss.
const BUSY_MACHINE_SECONDS = 30;

/** Starts NATS with JetStream, stored in `<dataDir>/nats`. */
export async function startNats({ dataDir, port }: { dataDir: string; port?: number }): Promise<Server> {
  const folder = resolve(dataDir, "nats");
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const password = keptSecret(join(folder, "password"));
  // A file, because any user of the machine can read a command line.
  const config = join(folder, "nats.conf");
  writePrivately(
    config,
    `authorization { user: "${USER}", password: "${password}", timeout: ${BUSY_MACHINE_SECONDS} }\n`,
  );

  const log = join(folder, "nats.log");
  const args = ["--config", config, "--addr", "127.0.0.1", `--port=${port ?? ANY_FREE_PORT}`];
  const child = startChild(await provide(natsServer), [...args, "--jetstream", "--store_dir", folder], { log });
  const address = await child.until(
    async () => /client connections on (\S+).*Server is ready/s.exec(await readFile(log, "utf8"))?.[1],
  );
  return { url: `nats://${USER}:${password}@${address}`, stop: child.stop, crashed: child.crashed };
}
