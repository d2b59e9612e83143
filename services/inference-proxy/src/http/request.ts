import type { FastifyReply, FastifyRequest } from "fastify";
import type { z } from "zod";
import { QifaError } from "#contracts";
import { describeIssues } from "#service-kit";
import type { Job } from "../pool/job.ts";
import type { Pool } from "../pool/pool.ts";

/** Longer than a pupil's wait, since an API client has no prepared reply to fall back on. */
const WAIT_MS = 120_000;
const MAX_DEPTH = 100;
const CLIENT_LEFT = new QifaError("unavailable", "The client has gone.");

/** One authenticated HTTP request. */
export interface Exchange {
  school: string;
  request: FastifyRequest;
  reply: FastifyReply;
}

/** Checks the fields that the proxy reads, and returns the body itself, with every other field as it was. */
export function checked<Schema extends z.ZodType>(schema: Schema, body: unknown) {
  const parsed = schema.safeParse(body);
  if (!parsed.success) throw new QifaError("invalid_input", describeIssues(parsed.error));
  if (isDeeperThan(MAX_DEPTH, body)) throw new QifaError("invalid_input", `The body nests over ${MAX_DEPTH} deep.`);
  return body as z.input<Schema> & Record<string, unknown>;
}

const isDeeperThan = (depth: number, value: unknown): boolean =>
  typeof value === "object" &&
  value !== null &&
  (depth === 0 || Object.values(value).some((inner) => isDeeperThan(depth - 1, inner)));

/** What the headers say of a job, and the model to ask for: none if the pool's own will do, whatever its name. */
export function jobFor({ school, request, reply }: Exchange, pool: Pool, named: string | null | undefined) {
  const { "x-priority": priority = "live", traceparent } = request.headers;
  if (priority !== "live" && priority !== "background") {
    throw new QifaError("invalid_input", "X-Priority must be `live` or `background`.");
  }
  const leaving = new AbortController();
  // The client may have left while its key was being checked.
  if (reply.raw.destroyed) leaving.abort(CLIENT_LEFT);
  reply.raw.on("close", () => reply.raw.writableEnded || leaving.abort(CLIENT_LEFT));

  const model = named && !pool.models.includes(named) ? named : undefined;
  const job: Omit<Job, "purpose" | "promptTokens"> = {
    school,
    priority,
    deadline: performance.now() + WAIT_MS,
    signal: leaving.signal,
    traceparent: traceparent?.toString(),
    namesOtherModel: model !== undefined,
  };
  return { job, model };
}
