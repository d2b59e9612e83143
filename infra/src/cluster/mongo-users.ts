import { setTimeout as sleep } from "node:timers/promises";
import { MongoClient } from "mongodb";
import { databaseOf } from "#service-kit";
import { LaunchError } from "../launch-error.ts";
import { becomePrimary } from "../servers/replica-set.ts";
import { serviceNames } from "../services.ts";
import { mongoUserOf, passwordOf } from "./passwords.ts";

const PATIENCE_MS = 180_000;

/** Gives each service a user that can reach its own database and no other. */
export async function grantUsers(adminUrl: string, key: string): Promise<void> {
  const client = await MongoClient.connect(adminUrl);
  try {
    const admin = client.db("admin");
    for (const service of serviceNames) {
      const name = mongoUserOf(service);
      const { users } = await admin.command({ usersInfo: name });
      await admin.command({
        [users.length > 0 ? "updateUser" : "createUser"]: name,
        pwd: passwordOf(key, "mongodb", name),
        roles: [{ role: "readWrite", db: databaseOf(client, service).databaseName }],
        mechanisms: ["SCRAM-SHA-256"],
      });
    }
  } finally {
    await client.close();
  }
}

/** Makes the mongod on this loopback address a replica set of one, whose administrator is the one in the URL. */
export async function initiate(adminUrl: string, host: string): Promise<void> {
  const { username, password } = new URL(adminUrl);
  const deadline = Date.now() + PATIENCE_MS;
  let cause: unknown = "it did not become the primary";
  while (Date.now() < deadline) {
    try {
      if (await becomePrimary(host, { username, password })) return;
    } catch (error) {
      cause = error;
    }
    await sleep(250);
  }
  throw new LaunchError(`Cannot prepare MongoDB at ${host}: ${cause}. Is secrets/key the one that it was set up with?`);
}
