import * as http from "node:http";
import * as https from "node:https";
import { type ErrorCode, QifaError } from "#contracts";

const CONNECT_MS = 10_000;
const MAX_ANSWER_BYTES = 256 * 2 ** 20;
// vLLM closes an idle connection after 5 s. Letting go first avoids writing to one as it closes.
const agentOptions = { keepAlive: true, timeout: 4_000, maxFreeSockets: 1024 };
const agents = { http: new http.Agent(agentOptions), https: new https.Agent(agentOptions) };

export interface Endpoint {
  /** Ends in `/v1`. */
  url: string;
  /** The name that DNS resolved to the address in `url`, for the Host header and the certificate. */
  host?: string;
  apiKey?: string;
  /** llama.cpp offers to keep a connection, then drops it after a stream, under the next request. */
  dropsConnections?: boolean;
}

export interface Sending {
  body?: object;
  headers?: http.OutgoingHttpHeaders;
  signal: AbortSignal;
}

/** The replica refused the request itself, so another would too. Any other error counts as the replica's fault. */
export class Refusal extends QifaError {
  readonly status: number;
  /** The replica's own words. They may quote the prompt, so they go only to whoever wrote it. */
  readonly body: string;

  constructor(status: number, body: string) {
    const [code, message]: [ErrorCode, string] = /context (length|size)/i.test(body)
      ? ["too_large", "The prompt is longer than the model's context."]
      : ["invalid_input", `The model server refused the request with status ${status}.`];
    super(code, message);
    this.status = status;
    this.body = body;
  }
}

/** Resolves with a successful response. `path` follows `/v1`; one that starts with `/..` leaves it. */
export async function send(endpoint: Endpoint, path: string, sending: Sending): Promise<http.IncomingMessage> {
  const response = await request(endpoint, path, sending);
  const status = response.statusCode ?? 0;
  if (status === 200) return response;
  const body = await textOf(response);
  if ([400, 404, 413, 422].includes(status)) throw new Refusal(status, body);
  throw new Error(status === 401 || status === 403 ? "the API key was refused" : `status ${status}`);
}

export const fetchJson = async (endpoint: Endpoint, path: string, sending: Sending): Promise<unknown> =>
  JSON.parse(await textOf(await send(endpoint, path, sending)));

/** Rejects with a RangeError as soon as the body passes `maxBytes`. */
export const textOf = (message: http.IncomingMessage, maxBytes = MAX_ANSWER_BYTES) =>
  new Promise<string>((resolve, reject) => {
    const parts: Buffer[] = [];
    let size = 0;
    message.on("data", (part: Buffer) => {
      size += part.length;
      if (size <= maxBytes) parts.push(part);
      else reject(new RangeError("too long a body"));
    });
    message.on("error", reject).on("end", () => resolve(Buffer.concat(parts).toString()));
  });

function request(
  { url, host, apiKey, dropsConnections }: Endpoint,
  path: string,
  { body, headers: extra, signal }: Sending,
) {
  signal.throwIfAborted();
  const headers: http.OutgoingHttpHeaders = { ...extra };
  if (host) headers.host = host;
  if (dropsConnections) headers.connection = "close";
  if (apiKey) headers.authorization = `Bearer ${apiKey}`;
  if (body) headers["content-type"] = "application/json";
  const options = { method: body ? "POST" : "GET", headers };

  return new Promise<http.IncomingMessage>((resolve, reject) => {
    const outgoing = url.startsWith("https:")
      ? https.request(url + path, { ...options, agent: agents.https }, resolve)
      : http.request(url + path, { ...options, agent: agents.http }, resolve);
    // Closing the socket is what makes a replica stop generating.
    const abort = () => outgoing.destroy(signal.reason);
    signal.addEventListener("abort", abort);
    const connecting = outgoing.reusedSocket
      ? undefined
      : setTimeout(() => outgoing.socket?.connecting && outgoing.destroy(new Error("no connection")), CONNECT_MS);
    outgoing.on("error", reject).on("close", () => {
      clearTimeout(connecting);
      signal.removeEventListener("abort", abort);
    });
    outgoing.end(body && Buffer.from(JSON.stringify(body)));
  });
}
