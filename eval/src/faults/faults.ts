import { setTimeout as sleep } from "node:timers/promises";
import { chunk, range } from "es-toolkit";
import { type RunnableService, serviceNames } from "#infra/services";
import type { Condition } from "../replica/replica.ts";
import type { Cluster } from "./cluster/cluster.ts";
import type { Member } from "./cluster/member.ts";
import type { Dice } from "./dice.ts";
import { duplicates, outOfOrder, poison, publish, type Stray, type Target } from "./stray-events.ts";

/** One is a stumble. The other outlasts a lease, so the process wakes to find its work taken over. */
const PAUSES_MS = [3_000, 12_000];
const OUTAGE_MS = 4_000;
const FAULTS_AT_ONCE = 6;

export interface Scene extends Cluster {
  conversations(): Target[];
}

/** It does its harm, and then puts back what it broke. */
export interface Fault {
  name: string;
  strike(scene: Scene, dice: Dice): Promise<unknown>;
}

/** Faults that strike together. */
export type Wave = Fault[];

const kill = (member: Member) => member.restart("SIGKILL", () => sleep(OUTAGE_MS));

export const serviceKilled = (name: RunnableService): Fault => ({
  name: `${name} killed`,
  strike: ({ services }, { pick }) => kill(pick(services[name])),
});

const servicePaused = (name: RunnableService): Fault => ({
  name: `${name} paused`,
  strike: ({ services }, { pick }) => pick(services[name]).pause(pick(PAUSES_MS)),
});

const LEADERS = { nats: "NATS leader", mongo: "MongoDB primary" };

export const leaderKilled = (trio: keyof typeof LEADERS): Fault => ({
  name: `${LEADERS[trio]} killed`,
  strike: async (scene) => kill(await scene[trio].leader()),
});

const leaderPaused = (trio: keyof typeof LEADERS): Fault => ({
  name: `${LEADERS[trio]} paused`,
  strike: async (scene) => (await scene[trio].leader()).pause(Math.max(...PAUSES_MS)),
});

export const replicasFailing = (condition: Condition, count: 1 | 2): Fault => ({
  name: `${count === 1 ? "a replica" : "both replicas"} ${condition}`,
  async strike({ replicas }, { shuffle }) {
    const failing = shuffle(replicas).slice(0, count);
    for (const replica of failing) replica.condition = condition;
    await sleep(OUTAGE_MS);
    for (const replica of failing) replica.condition = "healthy";
  },
});

const strayEvents = (kind: string, straysFor: (target: Target) => Stray[]): Fault => ({
  name: `${kind} events`,
  strike: ({ nats, conversations }) => publish(nats.url, conversations().flatMap(straysFor)),
});

export const STRAY_EVENTS = [
  strayEvents("duplicate", duplicates),
  strayEvents("out-of-order", outOfOrder),
  strayEvents("poison", poison),
];

export const storeWiped: Fault = { name: "NATS's store wiped", strike: ({ nats }) => nats.wipe() };

export const diskFilled: Fault = {
  name: "disk filled",
  async strike({ disk, nats, mongo }) {
    await disk.fill(async () => {
      await sleep(OUTAGE_MS);
      // Both have room set aside, which this light load would take minutes to use up.
      await Promise.all([mongo.checkpoint(), nats.offerBulk()]);
    });
    // What an operator does after making room. MongoDB has exited, and NATS may have left its store damaged.
    await Promise.all([nats.wipe(), ...mongo.members.map((member) => member.restart("SIGKILL"))]);
    await mongo.leader();
  },
};

const rollingRestart: Fault = {
  name: "rolling restart",
  async strike({ nats, mongo, services }) {
    for (const trio of [nats, mongo]) {
      for (const member of trio.members) await member.restart("SIGTERM").then(trio.leader);
    }
    for (const half of [0, 1]) await Promise.all(Object.values(services).map((pair) => pair[half]?.restart("SIGTERM")));
  },
};

/** Each fault once, in a seeded order. Those of NATS and MongoDB come one to a wave, so that each keeps its meaning. */
function roundOfFaults({ shuffle }: Dice, hasSmallDisk: boolean): Wave[] {
  const ofServers = shuffle([
    ...(["nats", "mongo"] as const).flatMap((trio) => [leaderKilled(trio), leaderPaused(trio)]),
    storeWiped,
    ...(hasSmallDisk ? [diskFilled] : []),
  ]);
  const others = shuffle([
    ...serviceNames.flatMap((name) => [serviceKilled(name), servicePaused(name)]),
    replicasFailing("dead", 1),
    replicasFailing("hung", 1),
    replicasFailing("dead", 2),
    ...STRAY_EVENTS,
  ]);
  const waves = chunk(others, FAULTS_AT_ONCE - 1).map((wave) => [...ofServers.splice(0, 1), ...wave]);
  return shuffle([...waves, ...chunk(ofServers, 1)]);
}

/** The rounds, with a rolling restart halfway. */
export function planFaults(dice: Dice, rounds: number, hasSmallDisk: boolean): Wave[] {
  const waves = range(rounds).flatMap(() => roundOfFaults(dice, hasSmallDisk));
  return waves.toSpliced(Math.floor(waves.length / 2), 0, [rollingRestart]);
}
