import type { DescMessage } from "@bufbuild/protobuf";
import type { NatsConnection } from "@nats-io/transport-node";
import type { Db } from "mongodb";
import type { Logger } from "pino";
import type { EventType } from "#contracts/subjects";
import type { Bodies } from "./bus/bodies.ts";
import { type ConsumerOptions, consume, type EventHandler } from "./bus/consumer.ts";
import { type Context, createContext } from "./bus/context.ts";
import { createEvents, type Events } from "./bus/events.ts";
import { createServer, type Server } from "./bus/server.ts";
import type { Bus, Origin } from "./bus/wire.ts";
import { keepPersonalData, type PersonalData } from "./personal-data.ts";
import { relayOutbox, type SendOutbox } from "./store/outbox.ts";
import type { Tracing } from "./tracing.ts";

/** Everything that a service is given to work with. */
export interface Kit<Settings = unknown> extends Server, Events {
  settings: Settings;
  log: Logger;
  db: Db;
  nats: NatsConnection;
  files: Pick<Bodies, "put" | "take" | "discard">;
  span: Tracing["span"];
  /** Handles a stored event. Await it while starting, so that no later event is missed. */
  on<Schema extends DescMessage>(
    type: EventType<Schema>,
    handler: EventHandler<Schema>,
    options?: ConsumerOptions,
  ): Promise<void>;
  /** Acts as this service outside any request, within a school or across all of them. */
  asService(school?: string): Context;
  /** Acts for someone whose credential this service has checked. */
  onBehalfOf(origin: Origin): Context;
  outbox(collectionName: string): SendOutbox;
  every(name: string, pauseMs: number, task: () => Promise<unknown>): void;
  inBackground(name: string, task: () => Promise<unknown>): void;
  /** Registers what this service holds about people. From then on it drops requests and events about the erased. */
  personalData(handlers: PersonalData): Promise<void>;
  /** For sweeps and other work that neither a request nor an event started. */
  isErased(userId: string): boolean;
  /** Runs when the service is asked to stop, to close whatever lets new work in. Returns the way to take that back. */
  onStopping(close: () => unknown): () => void;
  /** Runs once the work in hand has ended, to release what that work needed. */
  onStopped(release: () => unknown): void;
}

export function createKit<Settings>(bus: Bus, db: Db, settings: Settings, releases: (() => unknown)[]): Kit<Settings> {
  const { work } = bus;
  const server = createServer(bus);
  const events = createEvents(bus);
  return {
    ...server,
    ...events,
    settings,
    db,
    log: bus.log,
    nats: bus.nats,
    files: bus.bodies,
    span: bus.tracing.span,
    on: (type, handler, options) => consume(bus, type, handler, options),
    asService: (school) => createContext(bus, { caller: { kind: "service", school } }),
    onBehalfOf: (origin) => createContext(bus, origin),
    outbox: (collectionName) => relayOutbox(db, collectionName, events, work),
    every: (name, pauseMs, task) => work.every(name, pauseMs, task),
    inBackground: (name, task) => void work.start(name, task),
    personalData: (handlers) => keepPersonalData(bus, db, { ...server, ...events }, handlers),
    isErased: (userId) => bus.tombstones.has(userId),
    onStopping: (close) => work.onStopping(close),
    onStopped: (release) => void releases.push(release),
  };
}
