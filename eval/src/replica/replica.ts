import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { z } from "zod";
import { answerChat, type Condition } from "./chat.ts";
import { embedding } from "./embedding.ts";
import { Engine } from "./engine.ts";
import { instant, type Profile } from "./profile.ts";
import { type Asked, piecesOf, type Script } from "./script.ts";
import { tokenize, tokenizeChat } from "./tokens.ts";
import { errorBody, sendJson } from "./wire.ts";

export type { Condition } from "./chat.ts";
export { ascend910b, type Profile } from "./profile.ts";
export type { Asked, Script } from "./script.ts";

export interface ReplicaOptions {
  script?: Script;
  profile?: Partial<Profile>;
  condition?: Condition;
  embed?: (text: string) => number[];
  apiKey?: string;
  host?: string;
  port?: number;
  /** False keeps `requests` and `embedded` empty, for long runs. */
  record?: boolean;
}

export interface SimulatedReplica {
  /** Ends in `/v1`. */
  readonly url: string;
  /** The chat requests so far. The proxy's health probes are left out, and never reach the script. */
  readonly requests: Asked[];
  readonly embedded: string[];
  readonly stats: Engine["stats"];
  /** Assign to either at any time. */
  script: Script | undefined;
  condition: Condition;
  close(): Promise<void>;
}

const content = z.union([z.string(), z.array(z.object({ text: z.string().optional() }))]).nullish();
const messages = z.array(
  z.object({
    role: z.string(),
    content: content.transform((given) => (Array.isArray(given) ? given.map((p) => p.text).join("") : (given ?? ""))),
  }),
);
const chatBody = z.object({
  messages: messages.min(1),
  response_format: z.object({ json_schema: z.object({ name: z.string(), schema: z.unknown() }).optional() }).optional(),
});
const embeddingBody = z.object({ input: z.union([z.string(), z.array(z.string())]) });

/** An OpenAI-compatible server with vLLM's wire behaviour and scripted replies, for tests and benchmarks. */
export async function startReplica(options: ReplicaOptions = {}): Promise<SimulatedReplica> {
  const { host = "127.0.0.1", port = 0, embed = embedding, record = true } = options;
  const profile = { ...instant, ...options.profile };
  const engine = new Engine(profile);

  async function route(request: IncomingMessage, response: ServerResponse) {
    const refuse = (status: number, message: string) => sendJson(response, status, errorBody(status, message));
    const path = request.url;
    if (replica.condition === "dead") return void request.socket.destroy();
    if (replica.condition === "loading") return refuse(503, "Loading model");
    if (path === "/health") return void response.end();
    if (path === "/metrics" && profile.vllmExtras) return void response.end(engine.metrics());
    if (options.apiKey && request.headers.authorization !== `Bearer ${options.apiKey}`) {
      return sendJson(response, 401, { error: "Unauthorized" });
    }
    if (path === "/v1/models") {
      const extras = profile.vllmExtras && { owned_by: "vllm", max_model_len: profile.contextTokens };
      return sendJson(response, 200, { object: "list", data: [{ id: profile.model, object: "model", ...extras }] });
    }
    if (request.method !== "POST") return refuse(404, "Not Found");

    const body = z.record(z.string(), z.unknown()).parse(JSON.parse(await text(request)));
    if (body.model && body.model !== profile.model) return refuse(404, `The model \`${body.model}\` does not exist.`);
    if (path === "/tokenize" && profile.vllmExtras) {
      const tokens = body.messages ? tokenizeChat(messages.parse(body.messages)) : tokenize(String(body.prompt));
      return sendJson(response, 200, { count: tokens.length, max_model_len: profile.contextTokens });
    }
    if (replica.condition === "erroring") return refuse(500, "EngineCore encountered an issue.");
    if (path === "/v1/chat/completions") return chat(body, request, response);
    if (path !== "/v1/embeddings") return refuse(404, "Not Found");
    if (replica.condition === "hung") return;

    const inputs = [embeddingBody.parse(body).input].flat();
    if (record && !isProbe(request)) replica.embedded.push(...inputs);
    const encode = (vector: number[]) =>
      body.encoding_format === "base64" ? Buffer.from(new Float32Array(vector).buffer).toString("base64") : vector;
    const data = inputs.map((input, index) => ({ object: "embedding", index, embedding: encode(embed(input)) }));
    const count = inputs.flatMap(tokenize).length;
    const usage = { prompt_tokens: count, total_tokens: count };
    sendJson(response, 200, { object: "list", model: profile.model, data, usage });
  }

  async function chat(body: Record<string, unknown>, request: IncomingMessage, response: ServerResponse) {
    const { messages, response_format } = chatBody.parse(body);
    const hangUp = new AbortController();
    response.on("close", () => response.writableEnded || hangUp.abort());
    const asked: Asked = {
      messages,
      prompt: messages.map((message) => message.content).join("\n"),
      schemaName: response_format?.json_schema?.name,
      schema: response_format?.json_schema?.schema,
      purpose: request.headers["x-qifa-purpose"]?.toString(),
      body,
      headers: request.headers,
      signal: hangUp.signal,
    };
    if (record && !isProbe(request)) replica.requests.push(asked);
    const pieces = piecesOf(isProbe(request) ? undefined : replica.script, asked);
    await answerChat({ asked, pieces, response, profile, engine, condition: () => replica.condition });
  }

  const server = createServer((request, response) => {
    route(request, response).catch((error: Error) => {
      const status = error instanceof z.ZodError || error instanceof SyntaxError ? 400 : 500;
      if (response.headersSent) response.destroy();
      else sendJson(response, status, errorBody(status, error.message));
    });
  });
  await once(server.listen({ port, host, backlog: 4096 }), "listening");

  const replica: SimulatedReplica = {
    url: `http://${host}:${(server.address() as AddressInfo).port}/v1`,
    requests: [],
    embedded: [],
    stats: engine.stats,
    script: options.script,
    condition: options.condition ?? "healthy",
    close() {
      const closed = new Promise<void>((resolve) => server.close(() => resolve()));
      server.closeAllConnections();
      return closed;
    },
  };
  return replica;
}

const isProbe = (request: IncomingMessage) => request.headers["x-qifa-purpose"] === "probe";
