import type { z } from "zod";
import type { ServiceName } from "#contracts";
import { ping } from "#contracts/lifecycle";
import { Bodies } from "./bus/bodies.ts";
import { connectToNats } from "./bus/connection.ts";
import { ensureEventStream } from "./bus/consumer.ts";
import { Tombstones } from "./bus/tombstones.ts";
import { createKit, type Kit } from "./kit.ts";
import { createLog } from "./log.ts";
import { type Environment, kitSettings, readSettings } from "./settings.ts";
import { openDatabase } from "./store/database.ts";
import { type Migration, migrate } from "./store/migrations.ts";
import { startTracing } from "./tracing.ts";
import { Work } from "./work.ts";

export interface Service<Settings extends z.ZodObject = z.ZodObject> {
  name: ServiceName;
  /** Keyed by the names of environment variables. */
  settings: Settings;
  migrations?: readonly Migration[];
  start(kit: Kit<z.output<Settings>>): Promise<void> | void;
}

export interface Running {
  /** Rejects unless NATS and MongoDB both answer. */
  check(): Promise<unknown>;
  /** Takes no more work, finishes what is in hand, and disconnects. */
  stop(): Promise<void>;
}

export const defineService = <Settings extends z.ZodObject>(service: Service<Settings>): Service => service;

export async function startService(service: Service, environment: Environment): Promise<Running> {
  const common = readSettings(kitSettings, environment);
  const settings = readSettings(service.settings, environment);
  const log = createLog(service.name, common.QIFA_LOG_LEVEL);
  const work = new Work(log);
  const releases: (() => unknown)[] = [];

  async function stop() {
    await work.drain();
    for (const release of releases.splice(0).reverse()) await release();
  }

  try {
    const tracing = await startTracing(service.name, common.OTEL_EXPORTER_OTLP_ENDPOINT);
    releases.push(tracing.stop);
    const db = await openDatabase(common.MONGODB_URL, service.name);
    releases.push(() => db.client.close());
    const nats = await connectToNats(common.NATS_URL, service.name);
    releases.push(() =>
      nats
        .flush()
        .catch(() => {})
        .finally(() => nats.close()),
    );

    const bus = {
      service: service.name,
      nats,
      bodies: new Bodies(nats),
      tracing,
      work,
      log,
      tombstones: new Tombstones(),
    };
    await Promise.all([migrate(db, service.migrations ?? []), ensureEventStream(bus)]);
    const kit = createKit(bus, db, settings, releases);
    await service.start(kit);
    kit.serve(ping(service.name), () => db.command({ ping: 1 }).then(() => ({})));
    await nats.flush();
    return { stop, check: () => Promise.all([nats.rtt(), db.command({ ping: 1 })]) };
  } catch (error) {
    await stop();
    throw error;
  }
}

/** Starts services together. They stop one by one, in the order given, so list callers before those they call. */
export async function startServices(services: readonly Service[], environment: Environment): Promise<Running> {
  const starts = await Promise.allSettled(services.map((service) => startService(service, environment)));
  const running = starts.flatMap((start) => (start.status === "fulfilled" ? start.value : []));
  async function stop() {
    for (const service of running) await service.stop();
  }
  const failed = starts.find((start) => start.status === "rejected");
  if (!failed) return { stop, check: () => Promise.all(running.map((service) => service.check())) };
  await stop();
  throw failed.reason;
}
