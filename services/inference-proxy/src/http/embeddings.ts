import { z } from "zod";
import { estimateTokens } from "../context/budget.ts";
import type { Core } from "../core.ts";
import { requestEmbeddings } from "../embeddings/embed.ts";
import { type Exchange, jobFor, readBody } from "./request.ts";
import { sendJson } from "./response.ts";

const embeddingRequest = z.object({
  model: z.string().nullish(),
  input: z.union([z.string().min(1), z.array(z.unknown()).min(1).max(2048)]),
});

export async function embedTexts(core: Core, exchange: Exchange): Promise<void> {
  const body = await readBody(exchange.request, embeddingRequest);
  const pool = core.pools.embedding;
  const work = { purpose: "api-embedding", promptTokens: estimateTokens(JSON.stringify(body.input)) };
  const { job, model } = jobFor(exchange, pool, body.model, work);
  sendJson(exchange.response, await core.run(pool, job, (attempt) => requestEmbeddings(attempt, { ...body, model })));
}
