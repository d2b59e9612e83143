import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import getPort from "get-port";
import { startChild } from "../processes/child.ts";
import { mongod } from "../programs/catalogue.ts";
import { provide } from "../programs/provide.ts";
import { becomePrimary, REPLICA_SET } from "./replica-set.ts";
import { keptSecret } from "./secret.ts";
import type { Server } from "./server.ts";

/** Starts MongoDB as a one-member replica set, stored in `<dataDir>/mongodb`. */
export async function startMongo(options: { dataDir: string; port?: number }): Promise<Server> {
  const folder = resolve(options.dataDir, "mongodb");
  await mkdir(join(folder, "db"), { recursive: true, mode: 0o700 });
  const auth = { username: "qifa", password: keptSecret(join(folder, "password")) };
  const keyFile = join(folder, "key");
  keptSecret(keyFile);
  const program = await provide(mongod);
  const port = options.port ?? (await usualPort(join(folder, "port")));

  const log = join(folder, "mongod.log");
  const args = [
    `--dbpath=${join(folder, "db")}`,
    `--port=${port}`,
    "--bind_ip=127.0.0.1",
    "--nounixsocket",
    `--replSet=${REPLICA_SET}`,
    `--keyFile=${keyFile}`,
    "--wiredTigerCacheSizeGB=0.25",
    "--oplogSize=128",
    "--quiet",
    // The slow-query log would quote pupils' words.
    "--slowOpSampleRate=0",
    "--setParameter=diagnosticDataCollectionEnabled=false",
    // There is no other member to hand over to.
    "--setParameter=shutdownTimeoutMillisForSignaledShutdown=0",
  ];
  const child = startChild(program, args, { log });
  const host = `127.0.0.1:${port}`;
  await child.until(async () => (await readFile(log, "utf8")).includes("Waiting for connections"));
  await child.until(() => becomePrimary(host, auth));

  // To make a write retryable MongoDB stores a second copy of it, and there is no other member to retry on.
  const query = "authSource=admin&directConnection=true&retryWrites=false";
  const url = `mongodb://${auth.username}:${auth.password}@${host}/qifa?${query}`;
  return { url, stop: child.stop, crashed: child.crashed };
}

/** Last time's port if it is free, since a member that has moved must be reconfigured first. */
async function usualPort(file: string): Promise<number> {
  const last = Number(await readFile(file, "utf8").catch(() => 0));
  const port = await getPort({ host: "127.0.0.1", ...(last ? { port: last } : {}) });
  await writeFile(file, `${port}`);
  return port;
}
