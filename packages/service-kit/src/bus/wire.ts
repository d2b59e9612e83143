import type { NatsConnection } from "@nats-io/transport-node";
import type { Logger } from "pino";
import type { Caller, ErrorBody, Language, ServiceName } from "#contracts";
import type { Tracing } from "../tracing.ts";
import type { Work } from "../work.ts";
import type { Bodies } from "./bodies.ts";
import type { Tombstones } from "./tombstones.ts";

/** One service's place on the bus. */
export interface Bus {
  service: ServiceName;
  nats: NatsConnection;
  bodies: Bodies;
  tracing: Tracing;
  work: Work;
  log: Logger;
  tombstones: Tombstones;
}

/** On whose behalf a request is made. */
export interface Origin {
  caller: Caller;
  /** The language of the caller's page, for messages meant for them. */
  language?: Language;
  /** The client's network address, for throttling. */
  address?: string;
  /** A digest of the credential in use, so that its session can be told from the user's others. */
  credentialDigest?: string;
}

export interface Request extends Origin {
  input: unknown;
  traceparent?: string;
}

export type Reply = { output: unknown } | { error: ErrorBody };

/** A stream is a run of replies to one inbox. A `checkpoint` is answered once the reader has got that far. */
export type Frame = Reply | { end: true } | { checkpoint: true };

/** The sender of a stream sends an empty request this often. Either end takes silence as the other's death. */
export const HEARTBEAT_MS = 3_000;
export const SILENCE_MS = 4 * HEARTBEAT_MS;
