import type { ServerResponse } from "node:http";
import { isJSON } from "es-toolkit";
import type { ErrorCode, QifaError } from "#contracts";
import { Refusal } from "../upstream/http.ts";

export const DONE = "data: [DONE]\n\n";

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

export function sendJson(response: ServerResponse, body: unknown, status = 200): void {
  const bytes = Buffer.from(JSON.stringify(body));
  response.writeHead(status, { "content-type": "application/json", "content-length": bytes.length }).end(bytes);
}

/** In OpenAI's form, with Qifa's codes. Once a stream has begun, an error can only be its last event. */
export function sendError(response: ServerResponse, error: QifaError): void {
  const { code, message, retryAfterSeconds } = error;
  const status = error instanceof Refusal ? error.status : (STATUS[code] ?? 500);
  const type = status < 500 ? "invalid_request_error" : "server_error";
  const isReplicasOwn = error instanceof Refusal && isJSON(error.body);
  const body = isReplicasOwn ? JSON.parse(error.body) : { error: { message, type, param: null, code } };
  if (response.headersSent) response.end(`data: ${JSON.stringify(body)}\n\n${DONE}`);
  else sendJson(retryAfterSeconds ? response.setHeader("retry-after", retryAfterSeconds) : response, body, status);
}
