import { randomUUID } from "node:crypto";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import getPort from "get-port";
import { type Api, createApi } from "#client";
import { modelStatus } from "#contracts/inference";
import { programSettings } from "#infra/programs/service-programs";
import { startMongo } from "#infra/servers/mongo";
import { startNats } from "#infra/servers/nats";
import { loadService, type RunnableService, serviceNames } from "#infra/services";
import { type Environment, type Running, startService } from "#service-kit";
import { type ReplicaOptions, type SimulatedReplica, startReplica } from "../replica/replica.ts";
import { newSchool, type School } from "./school.ts";

const WARM_UP_MS = 180_000;

export interface StackOptions {
  /** Every service, unless some are named. Fewer start sooner. */
  services?: RunnableService[];
  /** Over the defaults. `MODEL_BASE_URL` puts another model, or `none`, in the simulated replica's place. */
  settings?: Environment;
  replica?: ReplicaOptions;
  /** Whether the simulated replica also embeds. Otherwise search and recall go by keywords. */
  embeddings?: boolean;
}

/** Somewhere that schools can be made and used, through the public API alone. */
export interface Installation {
  url: string;
  operator: Api;
  anonymous: Api;
  newSchool(): Promise<School>;
}

export interface Stack extends Installation {
  settings: Environment & { NATS_URL: string; MONGODB_URL: string };
  dataDir: string;
  replica: SimulatedReplica;
  startService(name: RunnableService, settings?: Environment): Promise<void>;
  stopService(name: RunnableService): Promise<void>;
  /** Waits until the proxy has warmed a replica. Before that, every reply is a prepared one. */
  modelIsReady(): Promise<void>;
  stop(): Promise<void>;
}

export function installationAt(url: string, operatorToken: string): Installation {
  const operator = createApi({ url, token: operatorToken });
  return { url, operator, anonymous: createApi({ url }), newSchool: () => newSchool(url, operator) };
}

/** A throw-away Qifa: the real services, NATS and MongoDB in front of a simulated replica. */
export async function startStack({ services = serviceNames, ...options }: StackOptions = {}): Promise<Stack> {
  const dataDir = await mkdtemp(join(tmpdir(), "qifa-"));
  const [nats, mongo, replica, programs, port] = await Promise.all([
    startNats({ dataDir }),
    startMongo({ dataDir }),
    startReplica(options.replica),
    programSettings(services),
    getPort({ host: "127.0.0.1" }),
  ]);
  const settings = {
    ...programs,
    NATS_URL: nats.url,
    MONGODB_URL: mongo.url,
    MODEL_BASE_URL: replica.url,
    EMBEDDING_BASE_URL: options.embeddings ? replica.url : "none",
    QIFA_DATA_DIR: dataDir,
    QIFA_PORT: String(port),
    QIFA_OPERATOR_TOKEN: randomUUID(),
    QIFA_SECRETS_KEY: randomUUID(),
    QIFA_RATE_PER_MINUTE: "1000000",
    QIFA_LOG_LEVEL: "error",
    ...options.settings,
  };

  const running = new Map<RunnableService, Running>();
  const stack: Stack = {
    ...installationAt(`http://127.0.0.1:${settings.QIFA_PORT}`, settings.QIFA_OPERATOR_TOKEN),
    settings,
    dataDir,
    replica,
    async startService(name, changed) {
      running.set(name, await startService(await loadService(name), { ...settings, ...changed }));
    },
    async stopService(name) {
      await running.get(name)?.stop();
      running.delete(name);
    },
    async modelIsReady() {
      const giveUpAt = Date.now() + WARM_UP_MS;
      while ((await stack.anonymous.call(modelStatus, {})).answering !== "model") {
        if (Date.now() > giveUpAt) throw new Error(`No model became ready at ${settings.MODEL_BASE_URL}.`);
        await sleep(25);
      }
    },
    async stop() {
      // Closing the replica first ends any reply that a script still holds open.
      await replica.close();
      for (const name of serviceNames) await stack.stopService(name);
      await Promise.all([nats.stop(), mongo.stop()]);
      await rm(dataDir, { recursive: true, force: true });
    },
  };

  const starts = await Promise.allSettled(services.map((name) => stack.startService(name)));
  const failed = starts.find((start) => start.status === "rejected");
  if (!failed) return stack;
  await stack.stop();
  throw failed.reason;
}
