import { isJSON } from "es-toolkit";
import type { FastifyError, FastifyReply } from "fastify";
import type { Logger } from "pino";
import { type ErrorCode, QifaError } from "#contracts";
import { toQifaError } from "#service-kit";
import { Refusal } from "../upstream/http.ts";

const STATUS: Partial<Record<ErrorCode, number>> = {
  invalid_input: 400,
  unauthenticated: 401,
  forbidden: 403,
  not_found: 404,
  too_large: 413,
  rate_limited: 429,
  unavailable: 503,
  timeout: 503,
};

/** OpenAI's error body, with Qifa's codes. */
export function errorBody({ code, message }: QifaError) {
  const type = (STATUS[code] ?? 500) < 500 ? "invalid_request_error" : "server_error";
  return { error: { message, type, param: null, code } };
}

export function sendError(error: FastifyError | QifaError, reply: FastifyReply, log: Logger): FastifyReply {
  if (error instanceof Refusal) {
    const body = isJSON(error.body) ? error.body : errorBody(error);
    return reply.code(error.status).type("application/json").send(body);
  }
  const status = "statusCode" in error ? error.statusCode : undefined;
  const failure =
    status && status < 500
      ? new QifaError(status === 413 ? "too_large" : "invalid_input", error.message)
      : toQifaError(error, log);
  if (failure.retryAfterSeconds) reply.header("retry-after", failure.retryAfterSeconds);
  return reply.code(STATUS[failure.code] ?? 500).send(errorBody(failure));
}
