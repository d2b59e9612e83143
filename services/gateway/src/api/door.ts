import rateLimit from "@fastify/rate-limit";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { type AnyOperation, QifaError } from "#contracts";
import { authorise, type Kit, type Origin } from "#service-kit";
import type { Settings } from "../config.ts";
import { identifier } from "./credentials.ts";

declare module "fastify" {
  interface FastifyRequest {
    origin: Origin;
    /** Set when the user is over their rate and the route has asked to decide for itself. */
    retryAfterSeconds?: number;
  }
}

/** Makes a route's `onRequest` hook, which turns a stranger away before their body is read. */
export type Door = (
  operation: AnyOperation,
  options?: { refuseOverRate: boolean },
) => (request: FastifyRequest) => Promise<void>;

const userOf = ({ origin: { caller } }: FastifyRequest) => (caller.kind === "user" ? caller.userId : "");

export async function createDoor(app: FastifyInstance, kit: Kit<Settings>): Promise<Door> {
  app.decorateRequest("origin");
  app.decorateRequest("retryAfterSeconds");
  await app.register(rateLimit, { global: false });
  const identify = identifier(kit);
  // Counted by user and not by address, since a whole class shares one. Identity throttles sign-ins.
  const count = app.createRateLimit({
    max: kit.settings.QIFA_RATE_PER_MINUTE,
    timeWindow: 60_000,
    keyGenerator: userOf,
    allowList: [""],
  });

  return (operation, { refuseOverRate } = { refuseOverRate: true }) =>
    async (request) => {
      request.origin = await identify(request);
      authorise(operation, request.origin.caller);

      const rate = await count(request);
      if (rate.isAllowed || !rate.isExceeded) return;
      const retryAfterSeconds = Math.max(1, rate.ttlInSeconds);
      if (refuseOverRate)
        throw new QifaError("rate_limited", "Too many requests. Please wait a moment.", { retryAfterSeconds });
      request.retryAfterSeconds = retryAfterSeconds;
    };
}
