import { exitOnFailure } from "../launch-error.ts";
import { startMongo } from "../servers/mongo.ts";
import { startNats } from "../servers/nats.ts";
import type { Server } from "../servers/server.ts";
import { fillIn } from "../settings/sources.ts";
import type { AtStop } from "./lifetime.ts";

const SERVERS = { NATS_URL: startNats, MONGODB_URL: startMongo };

/** A server that cannot stay up this long has a fault that restarting will not mend. */
const MIN_RESTART_GAP_MS = 5_000;

/** Starts whichever of NATS and MongoDB the settings do not name, and fills in their addresses. */
export async function startLocalServers(dataDir: string, atStop: AtStop): Promise<void> {
  const missing = Object.entries(SERVERS).filter(([setting]) => !process.env[setting]);
  await Promise.all(
    missing.map(async ([setting, start]) => {
      const server = await start({ dataDir });
      fillIn({ [setting]: server.url }, "launcher");
      atStop(keepUp(server, () => start({ dataDir, port: Number(new URL(server.url).port) })));
    }),
  );
}

/** Restarts a server that dies, at the same address, so that the services reconnect. Returns the way to stop it. */
function keepUp(first: Server, restart: () => Promise<Server>): () => Promise<void> {
  let current = Promise.resolve(first);
  async function watch() {
    for (let restartedAt = 0; ; restartedAt = Date.now()) {
      const crash = await (await current).crashed;
      if (Date.now() - restartedAt < MIN_RESTART_GAP_MS) throw crash;
      console.error(`${crash.message}\nStarting it again.`);
      current = restart();
    }
  }
  watch().catch(exitOnFailure);
  return async () => (await current).stop();
}
