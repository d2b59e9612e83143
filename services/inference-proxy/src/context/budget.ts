import { sum } from "es-toolkit";
import { z } from "zod";
import { QifaError } from "#contracts";
import type { Attempt } from "../pool/dispatch.ts";
import { fetchJson } from "../upstream/http.ts";
import { fit } from "./fit.ts";

/** What a chat template wraps around each message, generously. */
const TOKENS_PER_MESSAGE = 8;
const SAFETY_MARGIN_TOKENS = 64;
const COUNTING_MS = 2_000;

/** About three bytes to a token, in Chinese and in English. */
export const estimateTokens = (text: string): number => Math.ceil(Buffer.byteLength(text) / 3);

// vLLM reads `prompt` and gives a count; llama.cpp reads `content` and gives the tokens.
const counted = z.union([
  z.object({ count: z.number() }).transform(({ count }) => count),
  z.object({ tokens: z.array(z.unknown()) }).transform(({ tokens }) => tokens.length),
]);

interface Prompt<Message> {
  messages: Message[];
  /** Whatever else the template puts in, such as tool definitions. */
  fixedText: string;
  maxTokens: number;
}

/** Fits a prompt and its reply into the replica's context, dropping the oldest turns if need be. */
export async function withinContext<Message extends { role: string }>(
  { messages, fixedText, maxTokens: wanted }: Prompt<Message>,
  textOf: (message: Message) => string,
  attempt: Attempt,
): Promise<{ messages: Message[]; maxTokens: number }> {
  const { contextTokens } = attempt.facts;
  if (!contextTokens) return { messages, maxTokens: wanted };
  const maxTokens = Math.min(wanted, Math.floor(contextTokens / 2));
  const room = contextTokens - maxTokens - SAFETY_MARGIN_TOKENS;
  const texts = messages.map(textOf);
  const whole = fixedText + texts.join("");
  // No token is shorter than a byte, so most prompts need no counting.
  if (Buffer.byteLength(whole) + texts.length * TOKENS_PER_MESSAGE <= room) return { messages, maxTokens };

  const scale = await tokensPerEstimate(whole, attempt);
  const size = (text: string) => Math.ceil(estimateTokens(text) * scale) + TOKENS_PER_MESSAGE;
  const budget = room - size(fixedText);
  const sizes = texts.map(size);
  if (sum(sizes) <= budget) return { messages, maxTokens };
  // What is kept may be denser in tokens than the whole was.
  const kept = fit(messages, sizes, budget * 0.9) ?? fit(messages, sizes, budget);
  if (!kept) throw new QifaError("too_large", "The prompt is longer than the model's context.");
  return { messages: kept, maxTokens };
}

async function tokensPerEstimate(text: string, { replica, facts, signal }: Attempt): Promise<number> {
  const body = { model: facts.model, prompt: text, content: text };
  const sending = { body, signal: AbortSignal.any([signal, AbortSignal.timeout(COUNTING_MS)]) };
  const { data: count } = counted.safeParse(await fetchJson(replica, "/../tokenize", sending).catch(() => {}));
  // Rounded up coarsely, so that the cut stays in one place from turn to turn.
  return count ? Math.ceil((count / estimateTokens(text)) * 20) / 20 : 1.25;
}
