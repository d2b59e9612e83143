import type { DescMessage } from "@bufbuild/protobuf";
import type { AnyOperation, ServiceName } from "./operation.ts";

export interface EventType<Schema extends DescMessage = DescMessage> {
  /** What the subject's key identifies, such as "conversation". */
  entity: string;
  name: string;
  schema: Schema;
  /** A live event reaches those listening now. Any other is stored until each consumer has handled it. */
  live: boolean;
}

export function eventType<Schema extends DescMessage>(
  entity: string,
  schema: Schema,
  { live = false } = {},
): EventType<Schema> {
  return { entity, schema, live, name: schema.name.replace(/\B[A-Z]/g, "-$&").toLowerCase() };
}

/** Stored events are exactly the subjects of five tokens. */
export const STORED_EVENTS = "qifa.*.*.*.*";

export function eventSubject(type: EventType, { school = "*", key = "*" }: { school?: string; key?: string } = {}) {
  return `qifa.${school}.${type.entity}.${key}.${type.live ? "live." : ""}${type.name}`;
}

export function addressOf(subject: string): { school: string; key: string } {
  const [, school = "", , key = ""] = subject.split(".");
  return { school, key };
}

export const operationSubject = ({ owner, name }: AnyOperation) => `qifa.call.${owner}.${name}`;
export const cancelSubject = (owner: ServiceName) => `qifa.cancel.${owner}`;

/** Answers arrive under the name of the NATS user who asked, so that NATS can keep them from other users. */
export const inboxPrefix = (user: string) => `_INBOX.${user.replace(/[^\w-]/g, "_")}`;
