import { z } from "zod";
import { operation, type ServiceName } from "./operation.ts";
import { id, nothing, timestamp } from "./shapes.ts";

// The same operations on several services. Service-kit serves them.

export const ping = (owner: ServiceName) =>
  operation({
    owner,
    name: "ping",
    summary: "Answer if this service has started and reaches its database",
    roles: ["service"],
    input: nothing,
    output: nothing,
    timeoutMs: 3_000,
  });

export const erasePersonalData = (owner: ServiceName) =>
  operation({
    owner,
    name: "erase-personal-data",
    summary: "Remove what this service holds about a user, and count it by kind",
    roles: ["service"],
    input: z.object({ userId: id }),
    output: z.record(z.string(), z.int()),
    timeoutMs: 60_000,
  });

export const exportPersonalData = (owner: ServiceName) =>
  operation({
    owner,
    name: "export-personal-data",
    summary: "Give what this service holds about a user, as their guardian may read it",
    roles: ["service"],
    input: z.object({ userId: id }),
    output: z.record(z.string(), z.unknown()),
    timeoutMs: 60_000,
  });

export const expirePersonalData = (owner: ServiceName) =>
  operation({
    owner,
    name: "expire-personal-data",
    summary: "Remove what this service holds about the school's people from before its retention period",
    roles: ["service"],
    input: z.object({ before: timestamp }),
    output: nothing,
    timeoutMs: 10 * 60_000,
  });
