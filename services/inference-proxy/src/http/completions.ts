import type { ServerResponse } from "node:http";
import { sumBy } from "es-toolkit";
import { z } from "zod";
import { type Generation, generate, generateWhole } from "../chat/generate.ts";
import { estimateTokens } from "../context/budget.ts";
import type { Core } from "../core.ts";
import type { Attempt } from "../pool/dispatch.ts";
import { separator } from "../reasoning/separate.ts";
import { affinityOf } from "../routing/affinity.ts";
import { type Exchange, jobFor, readBody } from "./request.ts";
import { DONE, sendJson } from "./response.ts";

const PURPOSE = "api-chat";

const chatRequest = z.object({
  model: z.string().nullish(),
  messages: z.array(z.object({ role: z.string(), content: z.unknown().optional() })).min(1),
  stream: z.boolean().nullish(),
  stream_options: z.object({ include_usage: z.boolean().nullish() }).nullish(),
  response_format: z.object({ type: z.string() }).nullish(),
  // Every choice is a sequence on the replica, though the request holds one slot.
  n: z.int().min(1).max(8).nullish(),
});

interface Relay extends Generation {
  expectsJson: boolean;
  wantsUsage: boolean;
}

export async function completeChat(core: Core, exchange: Exchange): Promise<void> {
  const { school, request, response } = exchange;
  const body = await readBody(request, chatRequest);
  const pool = core.pools.chat;
  const texts = body.messages.map(({ content = "" }) =>
    typeof content === "string" ? content : JSON.stringify(content),
  );
  const conversationId = request.headers["x-session-id"]?.toString() || undefined;
  const { job, model } = jobFor(exchange, pool, body.model, {
    purpose: PURPOSE,
    promptTokens: sumBy(texts, estimateTokens),
    affinity: affinityOf({ school, purpose: PURPOSE, conversationId, texts }),
  });
  const relay: Relay = {
    school,
    body: { ...body, model },
    expectsJson: body.response_format?.type.startsWith("json") === true,
    wantsUsage: body.stream_options?.include_usage === true,
  };
  if (!body.stream) return sendJson(response, await core.run(pool, job, (attempt) => whole(attempt, relay)));
  await core.run(pool, job, (attempt) => streamed(attempt, relay, response));
  response.end(DONE);
}

async function streamed(attempt: Attempt, relay: Relay, response: ServerResponse): Promise<void> {
  const separate = separator(attempt.facts.habit, relay.expectsJson);
  let batch = "";
  // Chunks that arrive in one read leave in one write.
  const flush = () => {
    if (batch) response.write(batch);
    batch = "";
  };
  await generate(attempt, relay, (chunk, data) => {
    if (!relay.wantsUsage && chunk.usage && !chunk.choices?.length) return;
    // Headers wait for the first token, so that an earlier failure still gets a true status.
    if (!attempt.isCommitted) {
      attempt.isCommitted = true;
      response.writeHead(200, { "content-type": "text/event-stream; charset=utf-8", "cache-control": "no-cache" });
    }
    if (!batch) queueMicrotask(flush);
    batch += `data: ${separate(chunk) || data.includes("\n") ? JSON.stringify(chunk) : data}\n\n`;
  });
}

async function whole(attempt: Attempt, relay: Relay): Promise<object> {
  const joined = await generateWhole(attempt, relay);
  separator(attempt.facts.habit, relay.expectsJson)(joined);
  const choices = joined.choices?.map(({ delta, ...choice }) => ({
    ...choice,
    message: { role: "assistant", ...delta, content: delta?.content || (delta?.tool_calls?.length ? null : "") },
  }));
  return { ...joined, object: "chat.completion", choices };
}
