import { EventSourceParserStream } from "eventsource-parser/stream";
import { z } from "zod";
import type { StackOptions } from "../stack/stack.ts";
import type { Asked } from "./script.ts";

const PATIENT = { MODEL_READ_MS: "240000", QIFA_DRAFT_TIMEOUT_MS: "240000" };
const piece = z.object({ choices: z.array(z.object({ delta: z.object({ content: z.string().nullish() }) })) });

async function* relay(baseUrl: string, { body: { messages, temperature, max_tokens }, signal }: Asked) {
  const body = JSON.stringify({ model: process.env.MODEL_NAME, messages, temperature, max_tokens, stream: true });
  const response = await fetch(`${baseUrl}/chat/completions`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body,
    signal,
  });
  const events = response.body?.pipeThrough(new TextDecoderStream()).pipeThrough(new EventSourceParserStream());
  for await (const { data } of events ?? []) {
    if (data !== "[DONE]") yield piece.parse(JSON.parse(data)).choices[0]?.delta.content ?? "";
  }
}

/** Sends only one purpose's calls to a real model, if one is given, for a model too slow to screen and plan as well. */
export const phrasingOptions = (baseUrl: string | undefined, purpose: string): StackOptions =>
  baseUrl
    ? {
        replica: { script: (asked) => (asked.purpose === purpose ? relay(baseUrl, asked) : undefined) },
        settings: PATIENT,
      }
    : {};
