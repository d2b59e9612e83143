import { chmodSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { LaunchError } from "../launch-error.ts";
import { keptSecret, writePrivately } from "../servers/secret.ts";
import { serviceNames } from "../services.ts";
import { DOCTOR, permissionsOf } from "./nats-users.ts";
import { mongoUserOf, passwordOf, signedIn } from "./passwords.ts";

interface Addresses {
  nats: string;
  mongodb: string;
}

/** Writes each container's credentials. Running it again changes no password. */
export function writeSecrets(folder: string, { nats, mongodb }: Addresses): void {
  if (!nats.startsWith("nats://")) throw new LaunchError("--nats must begin with nats://.");
  if (!/^mongodb(\+srv)?:\/\//.test(mongodb)) throw new LaunchError("--mongodb must begin with mongodb://.");
  mkdirSync(folder, { recursive: true });
  chmodSync(folder, 0o700);
  const key = keptSecret(join(folder, "key"));
  const write = (name: string, values: Record<string, string>) =>
    writePrivately(
      join(folder, `${name}.env`),
      Object.entries(values)
        .map((pair) => `${pair.join("=")}\n`)
        .join(""),
    );
  const natsUrlOf = (user: string) => signedIn(nats, user, passwordOf(key, "nats", user));
  const mongoUrlOf = (user: string) => signedIn(mongodb, user, passwordOf(key, "mongodb", user));

  for (const service of serviceNames) {
    write(service, {
      NATS_URL: natsUrlOf(service),
      MONGODB_URL: mongoUrlOf(mongoUserOf(service)),
      ...(service === "identity" && { QIFA_OPERATOR_TOKEN: passwordOf(key, "identity", "operator") }),
      ...(service === "tool-executor" && { QIFA_SECRETS_KEY: passwordOf(key, service, "connectors") }),
    });
  }
  write("admin", {
    NATS_URL: natsUrlOf("admin"),
    MONGODB_URL: mongoUrlOf(mongoUserOf("admin")),
    CLUSTER_KEY: key,
  });
  write("mongodb", { MEMBER_KEY: passwordOf(key, "mongodb", "members") });
  write("grafana", { GF_SECURITY_ADMIN_PASSWORD: passwordOf(key, "grafana", "admin") });

  const users = [...serviceNames, "admin" as const].map((user) => ({
    user,
    password: passwordOf(key, "nats", user),
    permissions: user === "admin" ? DOCTOR : permissionsOf(user),
  }));
  // Mounted into a container that runs as another user. The folder keeps the host's other users out.
  const natsFile = join(folder, "nats-users.conf");
  writeFileSync(natsFile, `authorization: ${JSON.stringify({ timeout: 30, users }, undefined, 2)}\n`);
  chmodSync(natsFile, 0o644);
}
