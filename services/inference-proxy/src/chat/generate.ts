import { hash } from "node:crypto";
import type { Attempt, Tokens } from "../pool/dispatch.ts";
import { type ChatListener, streamChat } from "../upstream/chat-stream.ts";
import type { WireUsage } from "../upstream/chunk.ts";

export interface Generation {
  school: string;
  /** An OpenAI chat request. */
  body: { cache_salt?: unknown; stream_options?: object | null; [field: string]: unknown };
  onChunk: ChatListener["onChunk"];
}

/** Always streams from the replica, whatever the caller asked: only tokens show that an engine is alive. */
export function generate(attempt: Attempt, { school, body, onChunk }: Generation): Promise<string> {
  const { replica, facts, signal, headers, tokens, onToken } = attempt;
  const request = {
    ...body,
    model: body.model ?? facts.model,
    stream: true,
    stream_options: { ...body.stream_options, include_usage: true },
    // Only equal salts share a prefix cache, so no school can time its way into another's prompts.
    cache_salt: facts.takesExtras ? hash("sha256", `${school}\n${JSON.stringify(body.cache_salt)}`) : undefined,
  };
  return streamChat(
    replica,
    { body: request, signal, headers },
    {
      onToken,
      onChunk(chunk, data) {
        if (chunk.usage) count(tokens, chunk.usage);
        onChunk(chunk, data);
      },
    },
  );
}

export function count(tokens: Tokens, usage: WireUsage): void {
  tokens.promptTokens = usage.prompt_tokens ?? tokens.promptTokens;
  tokens.completionTokens = usage.completion_tokens ?? tokens.completionTokens;
  tokens.cachedTokens = usage.prompt_tokens_details?.cached_tokens ?? 0;
}
