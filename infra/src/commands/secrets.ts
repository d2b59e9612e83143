import { Command } from "commander";
import { LaunchError } from "../launch-error.ts";

const write = new Command("write")
  .description("write each service's credentials, and NATS's list of users; no password changes on a second run")
  .argument("[folder]", "made private to you", "secrets")
  .option("--nats <url>", "where the services find NATS", "nats://nats:4222")
  .option("--mongodb <url>", "and MongoDB", "mongodb://mongodb:27017/qifa?authSource=admin&directConnection=true")
  .action(async (folder: string, addresses: { nats: string; mongodb: string }) => {
    const { writeSecrets } = await import("../cluster/secrets.ts");
    writeSecrets(folder, addresses);
    console.log(
      `Wrote ${folder}. The operator's token is in identity.env. Keep a copy of "key": the rest follows from it.`,
    );
  });

const grant = new Command("grant")
  .description("create each service's MongoDB user, as the administrator in MONGODB_URL, from CLUSTER_KEY")
  .option("--initiate <host>", "first make a new mongod, at this loopback address, a replica set of one")
  .action(async (options: { initiate?: string }) => {
    const { MONGODB_URL: url, CLUSTER_KEY: key } = process.env;
    if (!url || !key) throw new LaunchError("Set MONGODB_URL and CLUSTER_KEY. Both are in secrets/admin.env.");
    const { grantUsers, initiate } = await import("../cluster/mongo-users.ts");
    if (options.initiate) await initiate(url, options.initiate);
    await grantUsers(url, key).catch((error: Error) =>
      Promise.reject(new LaunchError(`MongoDB failed: ${error.message}`)),
    );
    console.log("Each service has its MongoDB user.");
  });

export const secretsCommand = new Command("secrets")
  .description("make the credentials of a Compose or Helm install")
  .addCommand(write)
  .addCommand(grant);
