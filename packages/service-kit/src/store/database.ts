import { type Db, MongoClient, MongoServerError } from "mongodb";
import type { ServiceName } from "#contracts";

export async function openDatabase(url: string, service: ServiceName): Promise<Db> {
  const client = await MongoClient.connect(url, {
    appName: `qifa-${service}`,
    writeConcern: { w: "majority" },
    // Nothing is shown or acted on that a change of primary could still undo.
    readConcern: { level: "majority" },
    ignoreUndefined: true,
    maxPoolSize: 20,
    serverSelectionTimeoutMS: 15_000,
  });
  return databaseOf(client, service);
}

/** Each service has a database of its own, named after the URL's path: `qifa_memory`, `qifa_tool_executor`. */
export function databaseOf(client: MongoClient, service: ServiceName): Db {
  // The driver says "test" where the URL names no database.
  const prefix = client.options.dbName === "test" ? "qifa" : client.options.dbName;
  return client.db(`${prefix}_${service.replaceAll("-", "_")}`);
}

export const isDuplicateKey = (error: unknown): boolean => error instanceof MongoServerError && error.code === 11000;
