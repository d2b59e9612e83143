import { randomUUID } from "node:crypto";
import { join } from "node:path";
import type { RunnableService } from "#infra/services";
import { freePort, ownModule, scratchFolder } from "../benchmarks/proxy/servers.ts";
import { type Script, type SimulatedReplica, startReplica } from "../replica/replica.ts";
import type { Workbench } from "../runner/workbench.ts";
import { Member } from "./member.ts";
import { mongoTrio, natsTrio } from "./servers.ts";

const ON_A_TURNS_PATH: RunnableService[] = [
  "identity",
  "memory",
  "classroom",
  "tool-executor",
  "inference-proxy",
  "safety",
  "strategy",
  "gateway",
];

export interface Cluster {
  nats: Awaited<ReturnType<typeof natsTrio>>;
  mongo: Awaited<ReturnType<typeof mongoTrio>>;
  replicas: SimulatedReplica[];
  /** Two processes of each service. */
  services: Member[];
  gatewayUrls: string[];
  operatorToken: string;
}

export async function startCluster(workbench: Workbench, script: Script): Promise<Cluster> {
  const folder = await scratchFolder(workbench);
  async function run(members: Member[]) {
    workbench.afterwards(() => Promise.all(members.map((member) => member.kill())));
    await Promise.all(members.map((member) => member.start()));
  }

  const [nats, mongo] = await Promise.all([natsTrio(folder), mongoTrio(folder)]);
  await run([...nats.members, ...mongo.members]);
  await mongo.initiate();

  const profile = { firstTokenMs: 100, tokensPerSecond: 60 };
  const replicas = await Promise.all([1, 2].map(() => startReplica({ script, profile, record: false })));
  for (const replica of replicas) workbench.afterwards(replica.close);

  const ports = await Promise.all([freePort(), freePort()]);
  const operatorToken = randomUUID();
  const env = {
    ...{ NATS_URL: nats.url, MONGODB_URL: mongo.url, QIFA_OPERATOR_TOKEN: operatorToken, QIFA_DATA_DIR: folder },
    ...{ MODEL_BASE_URL: replicas.map(({ url }) => url).join(), EMBEDDING_BASE_URL: "none" },
  };
  const services = ON_A_TURNS_PATH.flatMap((name) =>
    ports.map(
      (port) =>
        new Member({
          command: [...ownModule("../../../../infra/src/cli"), "service", name],
          env: { ...env, QIFA_PORT: String(port) },
          log: join(folder, `${name}-${port}.log`),
          readyLine: `${name} is ready`,
        }),
    ),
  );
  await run(services);
  return {
    nats,
    mongo,
    replicas,
    services,
    operatorToken,
    gatewayUrls: ports.map((port) => `http://127.0.0.1:${port}`),
  };
}
