import type { IncomingMessage, ServerResponse } from "node:http";
import type { Socket } from "node:net";
import type { z } from "zod";
import { QifaError } from "#contracts";
import { describeIssues } from "#service-kit";
import type { Job } from "../pool/job.ts";
import type { Pool } from "../pool/pool.ts";
import { textOf } from "../upstream/http.ts";

/** Longer than a pupil's wait, since an API client has no prepared reply to fall back on. */
const WAIT_MS = 120_000;
export const MAX_BODY_BYTES = 8 * 2 ** 20;
const MAX_DEPTH = 100;
const CLIENT_LEFT = new QifaError("unavailable", "The client has gone.");

/** One authenticated HTTP request. */
export interface Exchange {
  school: string;
  request: IncomingMessage;
  response: ServerResponse;
}

/** Checks the fields that the proxy reads, and returns the body itself, with every other field as it was. */
export async function readBody<Schema extends z.ZodType>(request: IncomingMessage, schema: Schema) {
  // The client may have left while its key was being checked.
  if (request.destroyed) throw CLIENT_LEFT;
  let body: unknown;
  try {
    body = JSON.parse(await textOf(request, MAX_BODY_BYTES));
  } catch (error) {
    throw error instanceof RangeError
      ? new QifaError("too_large", `The body is over ${MAX_BODY_BYTES / 2 ** 20} MB.`)
      : new QifaError("invalid_input", "The body is not JSON.");
  }
  const parsed = schema.safeParse(body);
  if (!parsed.success) throw new QifaError("invalid_input", describeIssues(parsed.error));
  if (isDeeperThan(MAX_DEPTH, body)) throw new QifaError("invalid_input", `The body nests over ${MAX_DEPTH} deep.`);
  return body as z.input<Schema> & Record<string, unknown>;
}

const isDeeperThan = (depth: number, value: unknown): boolean =>
  typeof value === "object" &&
  value !== null &&
  (depth === 0 || Object.values(value).some((inner) => isDeeperThan(depth - 1, inner)));

type Work = Pick<Job, "purpose" | "promptTokens" | "affinity">;

/** The job, and the model to ask for: none if the pool's own will do, whatever each replica calls it. */
export function jobFor({ school, request }: Exchange, pool: Pool, named: string | null | undefined, work: Work) {
  const { "x-priority": priority = "live", traceparent } = request.headers;
  if (priority !== "live" && priority !== "background") {
    throw new QifaError("invalid_input", "X-Priority must be `live` or `background`.");
  }
  const model = named && !pool.models.includes(named) ? named : undefined;
  const job: Job = {
    school,
    priority,
    purpose: work.purpose,
    promptTokens: work.promptTokens,
    affinity: work.affinity,
    deadline: performance.now() + WAIT_MS,
    signal: closingOf(request.socket),
    traceparent: traceparent?.toString(),
    namesOtherModel: model !== undefined,
  };
  return { job, model };
}

const closings = new WeakMap<Socket, AbortSignal>();

/** A client can only leave by closing its connection, so one signal serves every request on it. */
function closingOf(socket: Socket): AbortSignal {
  if (socket.destroyed) return AbortSignal.abort(CLIENT_LEFT);
  let signal = closings.get(socket);
  if (!signal) {
    const closing = new AbortController();
    socket.once("close", () => closing.abort(CLIENT_LEFT));
    signal = closing.signal;
    closings.set(socket, signal);
  }
  return signal;
}
