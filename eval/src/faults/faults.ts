import { setTimeout as sleep } from "node:timers/promises";
import { create, toBinary } from "@bufbuild/protobuf";
import { messageReceived } from "#contracts/events";
import { eventSubject } from "#contracts/subjects";
import { type Address, connectToNats } from "#service-kit";
import type { Condition } from "../replica/replica.ts";
import type { Cluster } from "./cluster.ts";
import type { Member } from "./member.ts";

const PAUSE_MS = 3_000;

export interface Scene extends Cluster {
  conversations: Address[];
  /** Chooses by the run's seed. */
  pick<Item>(items: readonly Item[]): Item;
}

async function killAndRestart(member: Member): Promise<void> {
  await member.kill();
  await member.start();
}

async function failReplica({ replicas, pick }: Scene, condition: Condition): Promise<void> {
  const replica = pick(replicas);
  replica.condition = condition;
  await sleep(PAUSE_MS);
  replica.condition = "healthy";
}

async function sendStrayEvents({ nats, conversations, pick }: Scene): Promise<void> {
  const connection = await connectToNats(nats.url, "faults");
  const subject = eventSubject(messageReceived, pick(conversations));
  const { schema } = messageReceived;
  for (const turn of [3, 1, 1, 1_000_000]) connection.publish(subject, toBinary(schema, create(schema, { turn })));
  connection.publish(subject, Uint8Array.of(0xff, 0xff, 0xff));
  await connection.drain();
}

/** Each does its harm, and then puts back what it broke. */
export const FAULTS: Record<string, (scene: Scene) => Promise<void>> = {
  "a service killed": ({ services, pick }) => killAndRestart(pick(services)),
  "a service paused": ({ services, pick }) => pick(services).pause(PAUSE_MS),
  "a service restarted gracefully": async ({ services, pick }) => {
    const member = pick(services);
    await member.stop();
    await member.start();
  },
  "the NATS leader killed": async ({ nats }) => killAndRestart(await nats.leader()),
  "the NATS leader paused": async ({ nats }) => (await nats.leader()).pause(PAUSE_MS),
  "NATS's store wiped": ({ nats }) => nats.wipe(),
  "the MongoDB primary killed": async ({ mongo }) => killAndRestart(await mongo.leader()),
  "the MongoDB primary paused": async ({ mongo }) => (await mongo.leader()).pause(2 * PAUSE_MS),
  "a replica dead": (scene) => failReplica(scene, "dead"),
  "a replica hung": (scene) => failReplica(scene, "hung"),
  "duplicate, out-of-order and unreadable events": sendStrayEvents,
};
