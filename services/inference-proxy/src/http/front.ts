import { once } from "node:events";
import { type FastifyError, type FastifyReply, type FastifyRequest, fastify } from "fastify";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import { QifaError } from "#contracts";
import { authenticateKey } from "#contracts/identity";
import type { Kit } from "#service-kit";
import type { Settings } from "../config.ts";
import { estimateTokens } from "../context/budget.ts";
import type { Core } from "../core.ts";
import { requestEmbeddings } from "../embeddings/embed.ts";
import { NO_SCHOOL } from "../pool/job.ts";
import { completeChat } from "./completions.ts";
import { sendError } from "./errors.ts";
import { checked, type Exchange, jobFor } from "./request.ts";

const MAX_BODY_BYTES = 8 * 2 ** 20;
/** Also how long a revoked key goes on working. */
const KEY_MEMORY_MS = 2_000;

const embeddingRequest = z.object({
  model: z.string().nullish(),
  input: z.union([z.string().min(1), z.array(z.unknown()).min(1).max(2048)]),
});

type Handler = (core: Core, exchange: Exchange) => Promise<unknown>;

/** Opens the OpenAI-compatible front. */
export async function openFront(kit: Kit<Settings>, core: Core, port: number): Promise<void> {
  const schools = new LRUCache<string, string>({
    max: 10_000,
    ttl: KEY_MEMORY_MS,
    fetchMethod: async (token) => (await kit.asService().call(authenticateKey, { token })).school ?? NO_SCHOOL,
  });

  const app = fastify({ bodyLimit: MAX_BODY_BYTES });
  app.decorateRequest("school", "");
  // Before the body is read, so that a stranger's costs nothing.
  app.addHook("onRequest", async (request) => {
    const token = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? "")?.[1];
    if (!token) throw new QifaError("unauthenticated", "Send a school's key as `Authorization: Bearer <key>`.");
    request.setDecorator("school", await schools.forceFetch(token));
  });
  app.setErrorHandler<FastifyError>((error, _, reply) => sendError(error, reply, kit.log));
  app.setNotFoundHandler(() => {
    throw new QifaError("not_found", "This serves /v1/chat/completions, /v1/embeddings and /v1/models.");
  });

  const route = (handle: Handler) => (request: FastifyRequest, reply: FastifyReply) => {
    // Stopping waits for the replies in hand, but not for connections that merely stand open.
    if (!reply.raw.destroyed) kit.inBackground("answering", () => once(reply.raw, "close"));
    return handle(core, { school: request.getDecorator<string>("school"), request, reply });
  };
  app.post("/v1/chat/completions", route(completeChat));
  app.post("/v1/embeddings", route(embedTexts));
  app.get("/v1/models", () => listModels(core));

  await app.listen({ port, host: kit.settings.QIFA_HOST, backlog: 4096 });
  kit.onStopping(() => app.server.close());
  kit.onStopped(() => app.server.closeAllConnections());
}

function embedTexts(core: Core, exchange: Exchange): Promise<unknown> {
  const body = checked(embeddingRequest, exchange.request.body);
  const pool = core.pools.embedding;
  const { job, model } = jobFor(exchange, pool, body.model);
  const accounting = { purpose: "api-embedding", promptTokens: estimateTokens(JSON.stringify(body.input)) };
  return core.run(pool, { ...job, ...accounting }, (attempt) => requestEmbeddings(attempt, { ...body, model }));
}

function listModels({ pools }: Core) {
  const ids = new Set([...pools.chat.models, ...pools.embedding.models]);
  return { object: "list", data: [...ids].map((id) => ({ id, object: "model", created: 0, owned_by: "qifa" })) };
}
