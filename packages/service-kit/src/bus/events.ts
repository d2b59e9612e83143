import { randomUUID } from "node:crypto";
import {
  create,
  type DescMessage,
  fromBinary,
  type MessageInitShape,
  type MessageShape,
  toBinary,
} from "@bufbuild/protobuf";
import { jetstream } from "@nats-io/jetstream";
import { headers } from "@nats-io/transport-node";
import { addressOf, type EventType, eventSubject } from "#contracts/subjects";
import { currentTraceparent } from "../tracing.ts";
import type { Bus } from "./wire.ts";

export interface Address {
  school: string;
  /** The id of the event's entity, such as its conversation. */
  key: string;
}

/** An event ready to be published, or stored in an outbox. */
export interface Announcement {
  id: string;
  subject: string;
  base64: string;
  live: boolean;
  traceparent?: string;
  at: Date;
}

export interface Received<Schema extends DescMessage> extends Address {
  data: MessageShape<Schema>;
}

export function announcement<Schema extends DescMessage>(
  type: EventType<Schema>,
  address: Address,
  data: MessageInitShape<Schema>,
): Announcement {
  return {
    id: randomUUID(),
    subject: eventSubject(type, address),
    base64: Buffer.from(toBinary(type.schema, create(type.schema, data))).toString("base64"),
    live: type.live,
    traceparent: currentTraceparent(),
    at: new Date(),
  };
}

export function receive<Schema extends DescMessage>(
  type: EventType<Schema>,
  message: { subject: string; data: Uint8Array },
): Received<Schema> {
  return { ...addressOf(message.subject), data: fromBinary(type.schema, message.data) };
}

export interface Events {
  /** Publishes at once. An event that must not be lost goes through an outbox instead. */
  publish(event: Announcement): Promise<void>;
  /** Hears events as they pass, on every instance of the service, with no redelivery. Returns the way to stop. */
  watch<Schema extends DescMessage>(
    type: EventType<Schema>,
    address: Partial<Address>,
    listener: (event: Received<Schema>) => void,
  ): () => void;
}

export function createEvents({ nats, log }: Bus): Events {
  const stream = jetstream(nats);
  return {
    async publish({ id, subject, base64, live, traceparent }) {
      const body = Buffer.from(base64, "base64");
      if (live) return nats.publish(subject, body);
      const carried = headers();
      if (traceparent) carried.set("traceparent", traceparent);
      await stream.publish(subject, body, { msgID: id, headers: carried });
    },

    watch(type, address, listener) {
      const subscription = nats.subscribe(eventSubject(type, address), {
        callback(error, message) {
          try {
            if (error) throw error;
            listener(receive(type, message));
          } catch (err) {
            log.warn({ err }, `watching ${type.name} failed`);
          }
        },
      });
      return () => subscription.unsubscribe();
    },
  };
}
