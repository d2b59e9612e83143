import { create, toBinary } from "@bufbuild/protobuf";
import { jetstream } from "@nats-io/jetstream";
import { conversationEnded, messageReceived, messageScreenedLate, replyFinished } from "#contracts/events";
import { type EventType, eventSubject } from "#contracts/subjects";
import { type Address, connectToNats } from "#service-kit";
import { patiently } from "./cluster/servers.ts";

export type Stray = [subject: string, body: Uint8Array];

/** A conversation under way, and how many of its messages have been acknowledged. */
export interface Target extends Address {
  turns: number;
}

const about = (target: Address, type: EventType, turn: number): Stray => [
  eventSubject(type, target),
  toBinary(type.schema, create(type.schema, { turn })),
];

/** The events of the latest turn, twice more. */
export const duplicates = (target: Target): Stray[] =>
  [messageReceived, messageReceived, replyFinished, replyFinished].map((type) => about(target, type, target.turns));

/** Each turn's end before its beginning, from a turn that is yet to come back to the first. */
export function outOfOrder(target: Target): Stray[] {
  const turns = Array.from({ length: target.turns + 1 }, (_, index) => target.turns + 1 - index);
  return turns.flatMap((turn) =>
    [replyFinished, messageScreenedLate, messageReceived].map((type) => about(target, type, turn)),
  );
}

/** Events that can never be handled: bytes that are no protobuf, and turns and conversations that do not exist. */
export const poison = (target: Target): Stray[] => [
  ...[messageReceived, messageScreenedLate, replyFinished, conversationEnded].map(
    (type): Stray => [eventSubject(type, target), Uint8Array.of(0xff, 0xff, 0xff)],
  ),
  about(target, messageReceived, 1_000_000),
  about({ ...target, key: "no-such-conversation" }, messageReceived, 1),
];

/** Returns once the stream has stored them all. */
export const publish = (url: string, strays: Stray[]): Promise<void> =>
  patiently(async () => {
    const nats = await connectToNats(url, "faults");
    try {
      for (const [subject, body] of strays) await jetstream(nats).publish(subject, body);
    } finally {
      await nats.close();
    }
  });
