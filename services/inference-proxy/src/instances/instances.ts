import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { PoolName, SchoolLoad } from "#contracts/inference";
import type { Kit } from "#service-kit";
import type { Pool } from "../pool/pool.ts";
import { limitOf } from "../replicas/replica.ts";
import { shareOf } from "./share.ts";

const REPORTS = "qifa.inference.reports";
const PLACEMENTS = "qifa.inference.placements";
const BEAT_MS = 500;
/** Counted in this instance's own reports coming back, so that nobody is presumed dead while NATS is the one down. */
const MISSED_BEATS_TO_DEATH = 10;

export interface PoolReport {
  replicas: Record<string, { running: number; held: number }>;
  schools: SchoolLoad[];
}

interface Report {
  id: string;
  pools: Partial<Record<PoolName, PoolReport>>;
  kind: "beat" | "change" | "farewell";
}

export interface Instances {
  count(): number;
  /** One for each instance that has this pool, this one included. */
  reportsOn(pool: Pool): PoolReport[];
}

/**
 * Lets several proxy instances work as one, with no round trip in a request's way. Each takes its part of every
 * replica's slots, and tells the others where it has put a conversation.
 */
export async function joinInstances(kit: Kit, pools: Pool[]): Promise<Instances> {
  const { nats } = kit;
  const self = randomUUID();
  const others = new Map<string, Report & { missedBeats: number }>();
  const nameOf = (pool: Pool) => pool.fleet.options.name;

  function report(kind: Report["kind"]): void {
    const own = Object.fromEntries(pools.map((pool) => [nameOf(pool), reportOn(pool)]));
    if (!nats.isClosed()) nats.publish(REPORTS, JSON.stringify({ id: self, pools: own, kind } satisfies Report));
  }

  function hear(heard: Report): void {
    const isNewcomer = heard.id !== self && !others.has(heard.id);
    if (heard.kind === "farewell") others.delete(heard.id);
    else if (heard.id !== self) others.set(heard.id, { ...heard, missedBeats: 0 });
    else if (heard.kind === "beat") {
      for (const other of others.values()) if (++other.missedBeats > MISSED_BEATS_TO_DEATH) others.delete(other.id);
    }
    for (const pool of pools) pool.resize();
    if (isNewcomer) report("change");
  }

  for (const pool of pools) {
    const subject = `${PLACEMENTS}.${nameOf(pool)}`;
    pool.shareOf = (replica) => {
      const heldBy = new Map<string, number>();
      for (const { id, pools } of others.values()) {
        const there = pools[nameOf(pool)]?.replicas[replica.url];
        if (there) heldBy.set(id, there.held);
      }
      return shareOf({ limit: limitOf(replica), url: replica.url, self, heldBy });
    };
    pool.onPlaced = (conversation, url) => {
      if (others.size > 0) nats.publish(subject, JSON.stringify({ id: self, conversation, url }));
    };
    nats.subscribe(subject, {
      callback(error, message) {
        const placed = error ? undefined : message.json<{ id: string; conversation: string; url: string }>();
        if (placed && placed.id !== self) pool.router.settle(placed.conversation, placed.url);
      },
    });
  }

  // NATS says at once when nobody listens, so a lone instance starts without waiting.
  const isAlone = await nats.request(REPORTS, "", { timeout: BEAT_MS }).then(
    () => false,
    (error: { isNoResponders?(): boolean }) => error.isNoResponders?.() === true,
  );
  nats.subscribe(REPORTS, {
    callback(error, message) {
      if (error) return;
      if (message.reply) message.respond();
      else hear(message.json<Report>());
    },
  });
  const beating = setInterval(() => report("beat"), BEAT_MS).unref();
  kit.onStopped(() => {
    clearInterval(beating);
    report("farewell");
  });
  report("change");
  if (!isAlone) await sleep(2 * BEAT_MS);

  return {
    count: () => others.size + 1,
    reportsOn: (pool) => [reportOn(pool), ...[...others.values()].flatMap(({ pools }) => pools[nameOf(pool)] ?? [])],
  };
}

function reportOn({ fleet, queue }: Pool): PoolReport {
  const entries = fleet.replicas.map(({ url, running, slots }) => [url, { running, held: Math.max(running, slots) }]);
  return { replicas: Object.fromEntries(entries), schools: queue.load() };
}
