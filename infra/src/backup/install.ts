import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Db, MongoClient, MongoError } from "mongodb";
import { databaseOf } from "#service-kit";
import { claimDataFolder } from "../launch/data-folder.ts";
import { ownServers } from "../launch/own-servers.ts";
import { LaunchError } from "../launch-error.ts";
import { startMongo } from "../servers/mongo.ts";
import { type RunnableService, serviceNames } from "../services.ts";

/** The stored data of one Qifa. */
export interface Install {
  client: MongoClient;
  databases: Map<RunnableService, Db>;
  /** Only `qifa start` has one. */
  dataDir?: string;
}

/** A cluster's MongoDB if one is named, else the data folder of `qifa start`. */
export interface Whereabouts {
  mongoUrl?: string;
  dataDir: string;
}

type Work<Result> = (install: Install) => Promise<Result>;

/** What `qifa start` keeps outside MongoDB and cannot make again. */
export const KEPT_FILES = ["operator-token", "secrets-key", "demo.json"];

/** Reads an install, running or not. */
export async function readInstall<Result>({ mongoUrl, dataDir }: Whereabouts, work: Work<Result>): Promise<Result> {
  if (mongoUrl) return connected(mongoUrl, undefined, work);
  if (!existsSync(join(dataDir, "mongodb"))) {
    throw new LaunchError(`There is no Qifa data in ${dataDir}. Set QIFA_DATA_DIR, or MONGODB_URL for a cluster.`);
  }
  const { MONGODB_URL: running } = await ownServers(dataDir);
  return running ? connected(running, dataDir, work) : withOwnMongo(dataDir, work);
}

/** Changes an install, which must be stopped: a running service would go on from what it has in memory. */
export function changeInstall<Result>({ mongoUrl, dataDir }: Whereabouts, work: Work<Result>): Promise<Result> {
  if (!mongoUrl) return withOwnMongo(dataDir, work);
  return connected(mongoUrl, undefined, async (install) => {
    const running = await runningServices(install.client);
    if (running.length > 0) throw new LaunchError(`Stop every service first. Still connected: ${running.join(", ")}.`);
    return work(install);
  });
}

async function runningServices(client: MongoClient): Promise<string[]> {
  const everyConnection = { $currentOp: { allUsers: true, idleConnections: true } };
  const connections = await client.db("admin").aggregate([everyConnection]).toArray();
  return serviceNames.filter((name) => connections.some(({ appName }) => appName === `qifa-${name}`));
}

async function withOwnMongo<Result>(dataDir: string, work: Work<Result>): Promise<Result> {
  const lock = await claimDataFolder(dataDir);
  try {
    const mongo = await startMongo({ dataDir });
    return await connected(mongo.url, dataDir, work).finally(mongo.stop);
  } finally {
    lock.release();
  }
}

async function connected<Result>(url: string, dataDir: string | undefined, work: Work<Result>): Promise<Result> {
  let client: MongoClient | undefined;
  try {
    const opened = await MongoClient.connect(url, {
      writeConcern: { w: "majority" },
      serverSelectionTimeoutMS: 15_000,
    });
    client = opened;
    return await work({
      client,
      dataDir,
      databases: new Map(serviceNames.map((name) => [name, databaseOf(opened, name)])),
    });
  } catch (error) {
    throw error instanceof MongoError ? new LaunchError(`MongoDB failed: ${error.message}`) : error;
  } finally {
    await client?.close();
  }
}

export async function collectionNames(db: Db): Promise<string[]> {
  const collections = await db.listCollections({ type: "collection" }, { nameOnly: true }).toArray();
  return collections.map(({ name }) => name).filter((name) => !name.startsWith("system."));
}
