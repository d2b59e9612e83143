import { join } from "node:path";
import { retry } from "es-toolkit";
import { MongoClient } from "mongodb";
import { mongod, natsServer } from "#infra/programs/catalogue";
import { provide } from "#infra/programs/provide";
import { connectToNats, EVENT_STREAM } from "#service-kit";
import { type Disk, runOn } from "./disk.ts";
import { Member } from "./member.ts";
import { lastingPort } from "./ports.ts";

/** Three members on loopback, which hold only a fault run's made-up pupils. */
interface Trio {
  url: string;
  members: Member[];
  /** Waits until there is one. */
  leader(): Promise<Member>;
}

export interface NatsTrio extends Trio {
  wipe(): Promise<void>;
  /** Offers the stream an event too large for the slack in its files. Nobody consumes it. */
  offerBulk(): Promise<unknown>;
}

export interface MongoTrio extends Trio {
  initiate(): Promise<void>;
  /** Has each member write out its data now, as it does by itself once a minute. */
  checkpoint(): Promise<unknown>;
}

const threePorts = () => Promise.all([lastingPort(), lastingPort(), lastingPort()]);
const hostAt = (port: number) => `127.0.0.1:${port}`;
const natsAt = (port: number) => `nats://${hostAt(port)}`;
export const patiently = <T>(ask: () => Promise<T>): Promise<T> => retry(ask, { retries: 600, delay: 500 });

function memberAt(members: Member[], index: number): Member {
  const member = members[index];
  if (!member) throw new Error("There is no leader yet.");
  return member;
}

export async function natsTrio(disk: Disk, logs: string): Promise<NatsTrio> {
  const [program, ports, routePorts] = await Promise.all([provide(natsServer), threePorts(), threePorts()]);
  const store = join(disk.folder, "nats");
  const routes = routePorts.map(natsAt);
  const members = ports.map((port, index) => {
    const place = ["--addr=127.0.0.1", `--port=${port}`, `--store_dir=${join(store, String(index))}`];
    const cluster = [`--name=${index}`, "--cluster_name=faults", `--cluster=${routes[index]}`, `--routes=${routes}`];
    const command = [...disk.enter, program, "--jetstream", ...place, ...cluster];
    return new Member({ command, log: join(logs, `nats-${index}`), readyLine: "Server is ready" });
  });
  const url = ports.map(natsAt).join();

  return {
    url,
    members,
    leader: () =>
      patiently(async () => {
        const nats = await connectToNats(url, "faults");
        const answer = await nats.request(`$JS.API.STREAM.INFO.${EVENT_STREAM}`).finally(() => nats.close());
        return memberAt(members, Number(answer.json<{ cluster?: { leader?: string } }>().cluster?.leader));
      }),
    async offerBulk() {
      const nats = await connectToNats(url, "faults");
      await Promise.allSettled([nats.request("qifa.none.ballast.none.offered", new Uint8Array(256 * 1024))]);
      await nats.close();
    },
    async wipe() {
      await Promise.all(members.map((member) => member.kill()));
      await runOn(disk, "rm", "-r", store);
      await Promise.all(members.map((member) => member.start()));
    },
  };
}

export async function mongoTrio(disk: Disk, logs: string): Promise<MongoTrio> {
  const [program, ports] = await Promise.all([provide(mongod), threePorts()]);
  const members = await Promise.all(
    ports.map(async (port, index) => {
      const data = join(disk.folder, `mongo-${index}`);
      await runOn(disk, "mkdir", data);
      const place = [`--dbpath=${data}`, `--port=${port}`, "--bind_ip=127.0.0.1", "--nounixsocket", "--replSet=faults"];
      const thrift = [
        "--quiet",
        "--wiredTigerCacheSizeGB=0.25",
        "--oplogSize=128",
        "--setParameter=diagnosticDataCollectionEnabled=false",
        "--setParameter=shutdownTimeoutMillisForSignaledShutdown=1000",
      ];
      const command = [...disk.enter, program, ...place, ...thrift];
      return new Member({ command, log: join(logs, `mongo-${index}`), readyLine: "Waiting for connections" });
    }),
  );
  const hosts = ports.map(hostAt);
  const url = `mongodb://${hosts}/qifa?replicaSet=faults`;
  const directly = hosts.map((host) => `mongodb://${host}/?directConnection=true&serverSelectionTimeoutMS=3000`);

  async function command(at: string, request: object) {
    const client = await MongoClient.connect(at);
    return client
      .db("admin")
      .command(request)
      .finally(() => client.close());
  }

  const leader = () => patiently(async () => memberAt(members, hosts.indexOf((await command(url, { hello: 1 })).me)));
  return {
    url,
    members,
    leader,
    checkpoint: () => Promise.allSettled(directly.map((member) => command(member, { fsync: 1 }))),
    async initiate() {
      // A shorter election than the usual ten seconds fits more faults into a run.
      const settings = { electionTimeoutMillis: 4_000, heartbeatIntervalMillis: 1_000 };
      const replSetInitiate = { _id: "faults", members: hosts.map((host, _id) => ({ _id, host })), settings };
      await patiently(() => command(directly[0] ?? "", { replSetInitiate }));
      await leader();
    },
  };
}
