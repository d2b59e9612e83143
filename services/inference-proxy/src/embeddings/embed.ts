import { sortBy, sumBy } from "es-toolkit";
import { z } from "zod";
import { embed } from "#contracts/inference";
import { currentTraceparent, type Kit } from "#service-kit";
import { count } from "../chat/generate.ts";
import type { Settings } from "../config.ts";
import { estimateTokens } from "../context/budget.ts";
import type { Core } from "../core.ts";
import type { Attempt } from "../pool/dispatch.ts";
import { deadlineFor, type Job, schoolOf } from "../pool/job.ts";
import type { WireUsage } from "../upstream/chunk.ts";
import { fetchJson } from "../upstream/http.ts";

const embeddings = z.object({ data: z.array(z.object({ index: z.number(), embedding: z.array(z.number()) })) });

/** Sends an OpenAI embeddings request, and returns the replica's answer as it came. */
export async function requestEmbeddings(attempt: Attempt, request: Record<string, unknown>): Promise<unknown> {
  const { replica, facts, signal, headers, tokens } = attempt;
  const body = { ...request, model: request.model ?? facts.model };
  const answer = (await fetchJson(replica, "/embeddings", { body, signal, headers })) as { usage?: WireUsage };
  attempt.onToken();
  count(tokens, { ...answer.usage, completion_tokens: 0 });
  return answer;
}

export function serveEmbed(kit: Kit<Settings>, core: Core): void {
  kit.serve(embed, ({ texts, priority, purpose }, { caller }) => {
    // Running without embeddings is a choice, so it is not counted among the failures.
    if (!kit.settings.EMBEDDING_BASE_URL?.length) return null;
    const job: Job = {
      school: schoolOf(caller),
      priority,
      purpose,
      promptTokens: sumBy(texts, estimateTokens),
      deadline: deadlineFor({ priority }, kit.settings),
      // Past this the caller has stopped listening.
      signal: AbortSignal.timeout(embed.timeoutMs),
      traceparent: currentTraceparent(),
    };
    return core.run(core.pools.embedding, job, async (attempt) => {
      const { data } = embeddings.parse(await requestEmbeddings(attempt, { input: texts }));
      if (data.length !== texts.length) throw new Error("the wrong number of embeddings");
      return { model: attempt.facts.model, vectors: sortBy(data, ["index"]).map(({ embedding }) => embedding) };
    });
  });
}
