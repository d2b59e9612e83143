import { z } from "zod";
import type { Habit } from "../reasoning/habit.ts";
import { streamChat } from "../upstream/chat-stream.ts";
import { type Endpoint, fetchJson, Refusal } from "../upstream/http.ts";
import type { Facts } from "./replica.ts";

interface Probing {
  signal: AbortSignal;
  onToken(): void;
}

const headers = { "x-qifa-purpose": "probe" };
/** Enough for a thinking model to get through a trivial question. */
const WARM_UP_TOKENS = 256;
/** A server that lists no model usually has just one, and takes any name for it. */
const UNLISTED_MODEL = "default";
const NO_HABIT: Habit = { thinks: false, startsInThought: false, probation: 0 };

/** Asks for no thinking. Only some templates read it, so warming up still looks at what comes back. */
export const WITHOUT_THINKING = { chat_template_kwargs: { enable_thinking: false } };

const modelList = z.object({
  data: z.array(z.object({ id: z.string(), owned_by: z.string().nullish(), max_model_len: z.number().nullish() })),
});
const llamaProps = z.object({ total_slots: z.number(), default_generation_settings: z.object({ n_ctx: z.number() }) });

type Description = Pick<Facts, "model" | "contextTokens" | "slots"> & Pick<Endpoint, "dropsConnections">;

export async function describe(
  endpoint: Endpoint,
  name: string | undefined,
  signal: AbortSignal,
): Promise<Description> {
  const listed = await fetchJson(endpoint, "/models", { signal }).then(
    (body) => modelList.safeParse(body).data?.data ?? [],
    // A server need not be able to list its models.
    (error) => (name || error instanceof Refusal ? [] : Promise.reject(error)),
  );
  const entry = listed.find(({ id }) => id === name) ?? listed[0];
  const model = name ?? entry?.id ?? UNLISTED_MODEL;
  if (entry?.owned_by !== "llamacpp") return { model, contextTokens: entry?.max_model_len ?? undefined };
  const { data: props } = llamaProps.safeParse(await fetchJson(endpoint, "/../props", { signal }).catch(() => {}));
  return {
    model,
    contextTokens: props?.default_generation_settings.n_ctx,
    slots: props?.total_slots,
    dropsConnections: true,
  };
}

/** Has a chat replica generate. One that is `known` need only show a single token. */
export async function warmChat(
  endpoint: Endpoint,
  found: Description,
  probing: Probing,
  known?: Facts,
): Promise<Facts> {
  async function generate(takesExtras: boolean): Promise<Facts> {
    const body = {
      model: found.model,
      messages: [{ role: "user", content: "Say OK." }],
      temperature: 0,
      max_tokens: known ? 1 : Math.min(WARM_UP_TOKENS, Math.floor((found.contextTokens ?? WARM_UP_TOKENS * 2) / 2)),
      stream: true,
      ...(takesExtras && { ...WITHOUT_THINKING, cache_salt: "probe" }),
    };
    const seen = { content: "", reasoning: false };
    const finishReason = await streamChat(
      endpoint,
      { body, headers, signal: probing.signal },
      {
        onToken: probing.onToken,
        onChunk({ choices }) {
          const delta = choices?.[0]?.delta;
          seen.content += delta?.content ?? "";
          seen.reasoning ||= Boolean(delta?.reasoning || delta?.reasoning_content);
        },
      },
    );
    return { ...found, takesExtras, habit: known?.habit ?? habitShownBy(seen, finishReason) };
  }

  if (known) return generate(known.takesExtras);
  return generate(true).catch((error) => (error instanceof Refusal ? generate(false) : Promise.reject(error)));
}

function habitShownBy({ content, reasoning }: { content: string; reasoning: boolean }, finishReason: string): Habit {
  if (reasoning || content.includes("<think>")) return { ...NO_HABIT, thinks: true };
  if (content.includes("</think>")) return { ...NO_HABIT, thinks: true, startsInThought: true };
  // Running on and on is either rambling or a long untagged thought; a whole reply will tell which.
  return finishReason === "length" ? { ...NO_HABIT, thinks: true, probation: 1 } : NO_HABIT;
}

export async function warmEmbedding(endpoint: Endpoint, found: Description, { signal }: Probing): Promise<Facts> {
  await fetchJson(endpoint, "/embeddings", { body: { model: found.model, input: ["OK"] }, headers, signal });
  return { ...found, takesExtras: false, habit: NO_HABIT };
}
