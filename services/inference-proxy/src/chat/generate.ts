import { hash } from "node:crypto";
import type { Attempt, Tokens } from "../pool/dispatch.ts";
import { type ChatListener, streamChat } from "../upstream/chat-stream.ts";
import { asChunk, type Chunk, join, type WireUsage } from "../upstream/chunk.ts";
import { fetchJson } from "../upstream/http.ts";

export interface Generation {
  school: string;
  /** An OpenAI chat request. */
  body: { cache_salt?: unknown; stream_options?: object | null; [field: string]: unknown };
}

function requestOf({ facts }: Attempt, { school, body }: Generation, stream: boolean) {
  return {
    ...body,
    model: body.model ?? facts.model,
    stream,
    stream_options: stream ? { ...body.stream_options, include_usage: true } : undefined,
    // Only equal salts share a prefix cache, so no school can time its way into another's prompts.
    cache_salt: facts.takesExtras ? hash("sha256", `${school}\n${JSON.stringify(body.cache_salt)}`) : undefined,
  };
}

/** Streams a reply from the attempt's replica, and returns its finish reason. */
export function generate(attempt: Attempt, generation: Generation, onChunk: ChatListener["onChunk"]): Promise<string> {
  const { replica, signal, headers, tokens, onToken } = attempt;
  return streamChat(
    replica,
    { body: requestOf(attempt, generation, true), signal, headers },
    {
      onToken,
      onChunk(chunk, data) {
        if (chunk.usage) count(tokens, chunk.usage);
        onChunk(chunk, data);
      },
    },
  );
}

/**
 * A whole reply, as one chunk. It is streamed from the replica all the same, since only tokens tell a long reply from
 * a hung engine, unless it should be complete before a first token would be overdue.
 */
export async function generateWhole(attempt: Attempt, generation: Generation): Promise<Chunk> {
  const { replica, signal, headers, tokens, onToken } = attempt;
  if (!attempt.expectsQuickReply) {
    const joined: Chunk = {};
    await generate(attempt, generation, (chunk) => join(joined, chunk));
    return joined;
  }

  const body = requestOf(attempt, generation, false);
  const answer = asChunk((await fetchJson(replica, "/chat/completions", { body, signal, headers })) as Chunk);
  onToken();
  if (answer.usage) count(tokens, answer.usage);
  return answer;
}

export function count(tokens: Tokens, usage: WireUsage): void {
  tokens.promptTokens = usage.prompt_tokens ?? tokens.promptTokens;
  tokens.completionTokens = usage.completion_tokens ?? tokens.completionTokens;
  tokens.cachedTokens = usage.prompt_tokens_details?.cached_tokens ?? 0;
}
