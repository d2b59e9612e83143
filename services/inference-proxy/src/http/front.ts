import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { LRUCache } from "lru-cache";
import { QifaError } from "#contracts";
import { authenticateKey } from "#contracts/identity";
import { NO_SCHOOL } from "#contracts/inference";
import { type Kit, toQifaError } from "#service-kit";
import type { Settings } from "../config.ts";
import type { Core } from "../core.ts";
import { bodyAllowance } from "./allowance.ts";
import { completeChat } from "./completions.ts";
import { embedTexts } from "./embeddings.ts";
import type { Exchange } from "./request.ts";
import { sendError, sendJson } from "./response.ts";

/** Also how long a revoked key goes on working. */
const KEY_MEMORY_MS = 2_000;
/** Longer than clients and load balancers keep an idle connection, so that they are the ones to close it. */
const KEEP_ALIVE_MS = 75_000;

const routes = new Map<string, (core: Core, exchange: Exchange) => Promise<void> | void>([
  ["POST /v1/chat/completions", completeChat],
  ["POST /v1/embeddings", embedTexts],
  ["GET /v1/models", listModels],
]);

/** Opens the OpenAI-compatible front. Three routes need no framework, and every request would pay for one. */
export async function openFront(kit: Kit<Settings>, core: Core, port: number): Promise<void> {
  const schools = new LRUCache<string, string>({
    max: 10_000,
    ttl: KEY_MEMORY_MS,
    fetchMethod: async (token) => (await kit.asService().call(authenticateKey, { token })).school ?? NO_SCHOOL,
  });

  const allowance = bodyAllowance();

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    try {
      // Before the body is read, so that a stranger's costs nothing.
      const token = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? "")?.[1];
      if (!token) throw new QifaError("unauthenticated", "Send a school's key as `Authorization: Bearer <key>`.");
      const school = schools.get(token) ?? (await schools.forceFetch(token));
      const route = routes.get(`${request.method} ${request.url?.split("?")[0]}`);
      if (!route) throw new QifaError("not_found", `This serves only ${[...routes.keys()].join(", ")}.`);
      await allowance(school, request, async () => route(core, { school, request, response }));
    } catch (error) {
      sendError(response, toQifaError(error, kit.log));
    }
  }

  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, (request, response) =>
    kit.inBackground("answering", () => answer(request, response)),
  );
  await once(server.listen({ port, host: kit.settings.QIFA_HOST, backlog: 4096 }), "listening");
  kit.onStopping(() => server.close());
  kit.onStopped(() => server.closeAllConnections());
}

function listModels({ pools }: Core, { response }: Exchange): void {
  const ids = new Set([...pools.chat.models, ...pools.embedding.models]);
  const data = [...ids].map((id) => ({ id, object: "model", created: 0, owned_by: "qifa" }));
  sendJson(response, { object: "list", data });
}
