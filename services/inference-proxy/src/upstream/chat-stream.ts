import { finished } from "node:stream/promises";
import { createParser } from "eventsource-parser";
import { type Chunk, holdsToken } from "./chunk.ts";
import { type Endpoint, type Sending, send } from "./http.ts";

const MAX_EVENT_LENGTH = 16 * 2 ** 20;

export interface ChatListener {
  /** The replica is generating. Headers, comments and empty chunks prove nothing: a hung engine sends those too. */
  onToken(): void;
  /** `data` is the chunk as it was written. Nothing is passed on before the first token. */
  onChunk(chunk: Chunk, data: string): void;
}

/** Streams one chat completion. It succeeds only with a finish reason and no error event, and returns that reason. */
export async function streamChat(endpoint: Endpoint, sending: Sending, listener: ChatListener): Promise<string> {
  const response = await send(endpoint, "/chat/completions", sending);
  const held: [Chunk, string][] = [];
  let hasBegun = false;
  let finishReason: string | undefined;
  let unparsed = 0;

  const parser = createParser({
    onEvent({ data }) {
      unparsed = 0;
      if (data === "[DONE]") return;
      const chunk = parseChunk(data);
      finishReason = chunk.choices?.find((choice) => choice.finish_reason)?.finish_reason ?? finishReason;
      if (finishReason === "abort" || finishReason === "error") throw new Error("the engine gave the request up");
      if (chunk.choices?.some(holdsToken)) {
        hasBegun = true;
        listener.onToken();
      }
      held.push([chunk, data]);
      if (hasBegun) for (const event of held.splice(0)) listener.onChunk(...event);
    },
  });

  response.setEncoding("utf8").on("data", (text: string) => {
    try {
      unparsed += text.length;
      if (unparsed > MAX_EVENT_LENGTH) throw new Error("an endless event");
      if (!response.destroyed) parser.feed(text);
    } catch (error) {
      response.destroy(error as Error);
    }
  });
  await finished(response);
  if (!finishReason) throw new Error("the stream ended without a finish reason");
  return finishReason;
}

function parseChunk(data: string): Chunk {
  let chunk: Chunk;
  try {
    chunk = JSON.parse(data);
  } catch {
    // JSON.parse's own message quotes the text, which must stay out of the log.
    throw new Error("an unreadable event");
  }
  if (chunk.error) throw new Error("an error in mid-stream");
  return chunk;
}
