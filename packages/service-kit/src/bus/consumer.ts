import { setTimeout as sleep } from "node:timers/promises";
import type { DescMessage } from "@bufbuild/protobuf";
import { AckPolicy, type ConsumerMessages, type JsMsg, jetstreamManager, RetentionPolicy } from "@nats-io/jetstream";
import { nanos } from "@nats-io/transport-node";
import { type EventType, eventSubject, STORED_EVENTS } from "#contracts/subjects";
import { gauge } from "../metrics.ts";
import { type Context, createContext } from "./context.ts";
import { type Received, receive } from "./events.ts";
import type { Bus } from "./wire.ts";

export const EVENT_STREAM = "QIFA";
const ACK_WAIT_MS = 10_000;
const MAX_DELIVERIES = 12;
const DAY_MS = 24 * 3_600_000;

const lag = gauge("qifa_consumer_lag", "Stored events that a consumer has yet to finish", ["consumer"]);

/** Runs at least once for each event, on one instance of the service, so it must be idempotent. */
export type EventHandler<Schema extends DescMessage> = (event: Received<Schema>, context: Context) => Promise<unknown>;

export interface ConsumerOptions {
  /** How many events the service's instances handle at once, together. */
  concurrency?: number;
  /** Tells apart a service's second consumer of the same event. */
  purpose?: string;
}

export async function ensureEventStream({ nats }: Bus) {
  const manager = await jetstreamManager(nats, { checkAPI: false });
  const isCluster = Boolean(nats.info?.cluster);
  await manager.streams.add({
    name: EVENT_STREAM,
    subjects: [STORED_EVENTS],
    // MongoDB is the record, so an event may go as soon as everyone has handled it. In a NATS 2.9 cluster, though,
    // those deletions set the replicas apart and stall their consumers, so there it goes only by age.
    retention: isCluster ? RetentionPolicy.Limits : RetentionPolicy.Interest,
    max_age: nanos(DAY_MS),
    num_replicas: isCluster ? 3 : 1,
  });
  return manager;
}

/** Resolves once the consumer exists, and keeps it alive from then on, even through a wiped NATS store. */
export async function consume<Schema extends DescMessage>(
  bus: Bus,
  type: EventType<Schema>,
  handler: EventHandler<Schema>,
  { concurrency = 5_000, purpose }: ConsumerOptions = {},
): Promise<void> {
  const { work, log, tracing } = bus;
  const name = [bus.service, type.name, purpose].filter(Boolean).join("_");

  async function subscribe(): Promise<ConsumerMessages> {
    const manager = await ensureEventStream(bus);
    const info = await manager.consumers.add(EVENT_STREAM, {
      durable_name: name,
      filter_subject: eventSubject(type),
      ack_policy: AckPolicy.Explicit,
      ack_wait: nanos(ACK_WAIT_MS),
      max_ack_pending: concurrency,
    });
    const consumer = manager.jetstream().consumers.getConsumerFromInfo(info);
    return consumer.consume({ abort_on_missing_resource: true, expires: 4_000, idle_heartbeat: 1_000 });
  }

  async function handle(message: JsMsg): Promise<void> {
    // Another server may have lost the store and begun a new stream. An answer meant for the old one would then settle
    // the wrong event. Left unanswered, an event is only repeated.
    const server = bus.nats.info?.server_id;
    const answerable = () => (bus.nats.info?.server_id === server ? message : undefined);
    const stillWorking = setInterval(() => answerable()?.working(), ACK_WAIT_MS / 3);
    try {
      const event = receive(type, message);
      const context = createContext(bus, { caller: { kind: "service", school: event.school } });
      const options = { traceparent: message.headers?.get("traceparent"), attributes: { "qifa.key": event.key } };
      const run = () => tracing.span(type.name, () => handler(event, context), options);
      await bus.tombstones.guard([event.data], run, () => {});
      answerable()?.ack();
    } catch (error) {
      const { deliveryCount } = message.info;
      // An event that keeps failing is dropped; the sweeps find whatever it left unfinished.
      if (deliveryCount >= MAX_DELIVERIES) answerable()?.term();
      else answerable()?.nak(Math.min(250 * 2 ** deliveryCount, 60_000));
      throw error;
    } finally {
      clearInterval(stillWorking);
    }
  }

  let messages: ConsumerMessages | undefined = await subscribe();
  work.onStopping(() => messages?.close());
  work.onStopping(
    lag(async () => {
      const manager = await jetstreamManager(bus.nats, { checkAPI: false });
      const info = await manager.consumers.info(EVENT_STREAM, name);
      return [[{ consumer: name }, info.num_pending + info.num_ack_pending]];
    }),
  );

  void work.start(name, async () => {
    while (!work.isStopping) {
      try {
        messages ??= await subscribe();
        if (work.isStopping) await messages.close();
        for await (const message of messages) void work.start(type.name, () => handle(message));
      } catch (err) {
        log.warn({ err }, `consumer ${name} was interrupted`);
        await sleep(500);
      }
      messages = undefined;
    }
  });
}
