import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { programSettings } from "#infra/programs/service-programs";
import { type RunnableService, serviceNames } from "#infra/services";
import { ownModule, scratchFolder } from "../../benchmarks/proxy/servers.ts";
import { type Script, type SimulatedReplica, startReplica } from "../../replica/replica.ts";
import type { Workbench } from "../../runner/workbench.ts";
import { type Disk, ordinaryDisk, smallDisk } from "./disk.ts";
import { Member } from "./member.ts";
import { lastingPort } from "./ports.ts";
import { type MongoTrio, mongoTrio, type NatsTrio, natsTrio } from "./servers.ts";

interface ClusterOptions {
  script: Script;
  hasSmallDisk: boolean;
  /** A folder in which the processes' logs outlast the run. */
  logs?: string;
}

export interface Cluster {
  disk: Disk;
  nats: NatsTrio;
  mongo: MongoTrio;
  replicas: SimulatedReplica[];
  /** Two processes of each. */
  services: Record<RunnableService, Member[]>;
  gatewayUrls: string[];
  operatorToken: string;
}

export async function startCluster(workbench: Workbench, options: ClusterOptions): Promise<Cluster> {
  const folder = await scratchFolder(workbench);
  const { script, hasSmallDisk, logs = folder } = options;
  async function run(members: Member[]) {
    workbench.afterwards(() => Promise.all(members.map((member) => member.retire())));
    await Promise.all(members.map((member) => member.start()));
  }

  const disk = hasSmallDisk ? await smallDisk(workbench, folder) : ordinaryDisk(folder);
  const [nats, mongo] = await Promise.all([natsTrio(disk, logs), mongoTrio(disk, logs)]);
  await run([...nats.members, ...mongo.members]);
  await mongo.initiate();

  // Slow enough that a fault often finds a reply half written.
  const profile = { firstTokenMs: 200, tokensPerSecond: 40 };
  const replicas = await Promise.all([1, 2].map(() => startReplica({ script, profile, record: false })));
  for (const replica of replicas) workbench.afterwards(replica.close);

  const ports = await Promise.all([lastingPort(), lastingPort()]);
  const operatorToken = randomUUID();
  const env = {
    ...(await programSettings()),
    NATS_URL: nats.url,
    MONGODB_URL: mongo.url,
    MODEL_BASE_URL: replicas.map(({ url }) => url).join(),
    EMBEDDING_BASE_URL: "none",
    QIFA_DATA_DIR: folder,
    QIFA_OPERATOR_TOKEN: operatorToken,
    QIFA_SECRETS_KEY: randomUUID(),
    QIFA_RATE_PER_MINUTE: "1000000",
  };
  const pairOf = (name: RunnableService) =>
    ports.map(
      (port, index) =>
        new Member({
          command: [...ownModule("../../../../infra/src/cli"), "service", name],
          env: { ...env, QIFA_PORT: String(port) },
          log: join(logs, `${name}-${index}`),
          readyLine: `${name} is ready`,
        }),
    );
  const services = Object.fromEntries(serviceNames.map((name) => [name, pairOf(name)])) as Cluster["services"];
  await run(Object.values(services).flat());

  const gatewayUrls = ports.map((port) => `http://127.0.0.1:${port}`);
  return { disk, nats, mongo, replicas, services, operatorToken, gatewayUrls };
}
