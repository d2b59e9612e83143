import type { FastifyError, FastifyReply } from "fastify";
import type { Logger } from "pino";
import { type ErrorCode, QifaError } from "#contracts";
import { toQifaError } from "#service-kit";

const statusOf: Record<ErrorCode, number> = {
  invalid_input: 400,
  unauthenticated: 401,
  forbidden: 403,
  consent_required: 403,
  lesson_closed: 403,
  not_found: 404,
  conflict: 409,
  too_large: 413,
  unreadable_file: 422,
  rate_limited: 429,
  internal: 500,
  unavailable: 503,
  timeout: 504,
};

/** Fastify's own refusals (bad JSON, a body too large) are the client's faults, not ours. */
function fromFramework(error: unknown): QifaError | undefined {
  const { statusCode = 500, message = "" } = error as Partial<FastifyError>;
  if (statusCode === 413) return new QifaError("too_large", "The request is too large.");
  if (statusCode === 415) return new QifaError("invalid_input", "Send the body as application/json.");
  return statusCode < 500 ? new QifaError("invalid_input", message) : undefined;
}

export function sendError(reply: FastifyReply, error: unknown, log: Logger): void {
  const refusal = fromFramework(error) ?? toQifaError(error, log);
  if (refusal.retryAfterSeconds !== undefined) reply.header("retry-after", Math.ceil(refusal.retryAfterSeconds));
  reply.status(statusOf[refusal.code]).type("application/json").send({ error: refusal.toJSON() });
}
