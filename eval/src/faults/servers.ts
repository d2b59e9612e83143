import { mkdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { retry } from "es-toolkit";
import { MongoClient } from "mongodb";
import { mongod, natsServer } from "#infra/programs/catalogue";
import { provide } from "#infra/programs/provide";
import { connectToNats, EVENT_STREAM } from "#service-kit";
import { freePort } from "../benchmarks/proxy/servers.ts";
import { Member } from "./member.ts";

/** Three members on loopback, which hold only a fault run's made-up pupils. */
export interface Trio {
  url: string;
  members: Member[];
  leader(): Promise<Member>;
}

const threeHosts = async () =>
  (await Promise.all([freePort(), freePort(), freePort()])).map((port) => `127.0.0.1:${port}`);
const portOf = (host: string) => host.split(":")[1] ?? "";
const patiently = <T>(ask: () => Promise<T>) => retry(ask, { retries: 60, delay: 500 });

function memberAt(members: Member[], index: number): Member {
  const member = members[index];
  if (!member) throw new Error("There is no leader yet.");
  return member;
}

export async function natsTrio(folder: string): Promise<Trio & { wipe(): Promise<void> }> {
  const [program, hosts, routes] = await Promise.all([provide(natsServer), threeHosts(), threeHosts()]);
  const store = join(folder, "nats");
  const members = hosts.map(
    (host, index) =>
      new Member({
        log: join(folder, `nats-${index}.log`),
        readyLine: "Server is ready",
        command: [
          ...[program, "--addr=127.0.0.1", `--port=${portOf(host)}`, `--name=${index}`, "--jetstream"],
          ...[
            `--store_dir=${join(store, String(index))}`,
            "--cluster_name=faults",
            `--cluster=nats://${routes[index]}`,
          ],
          `--routes=${routes.map((route) => `nats://${route}`)}`,
        ],
      }),
  );
  const url = hosts.map((host) => `nats://${host}`).join();

  return {
    url,
    members,
    leader: () =>
      patiently(async () => {
        const nats = await connectToNats(url, "faults");
        const answer = await nats.request(`$JS.API.STREAM.INFO.${EVENT_STREAM}`).finally(() => nats.close());
        return memberAt(members, Number(answer.json<{ cluster?: { leader?: string } }>().cluster?.leader));
      }),
    async wipe() {
      await Promise.all(members.map((member) => member.kill()));
      await rm(store, { recursive: true, force: true });
      await Promise.all(members.map((member) => member.start()));
    },
  };
}

export async function mongoTrio(folder: string): Promise<Trio & { initiate(): Promise<void> }> {
  const [program, hosts] = await Promise.all([provide(mongod), threeHosts()]);
  const members = await Promise.all(
    hosts.map(async (host, index) => {
      const data = join(folder, `mongo-${index}`);
      await mkdir(data);
      const place = [`--dbpath=${data}`, `--port=${portOf(host)}`, "--bind_ip=127.0.0.1", "--nounixsocket"];
      const command = [program, ...place, "--replSet=faults", "--wiredTigerCacheSizeGB=0.25", "--oplogSize=128"];
      return new Member({ command, log: `${data}.log`, readyLine: "Waiting for connections" });
    }),
  );
  const url = `mongodb://${hosts}/qifa?replicaSet=faults`;

  async function command(at: string, request: object) {
    const client = await MongoClient.connect(at);
    return client
      .db("admin")
      .command(request)
      .finally(() => client.close());
  }

  const leader = () =>
    patiently(async () => memberAt(members, hosts.indexOf((await command(url, { hello: 1 })).primary)));
  return {
    url,
    members,
    leader,
    async initiate() {
      // A shorter election than the usual ten seconds fits more faults into a run.
      const settings = { electionTimeoutMillis: 3_000, heartbeatIntervalMillis: 500 };
      const replSetInitiate = { _id: "faults", members: hosts.map((host, _id) => ({ _id, host })), settings };
      await command(`mongodb://${hosts[0]}/?directConnection=true`, { replSetInitiate });
      await leader();
    },
  };
}
