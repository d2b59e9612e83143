import type { IncomingMessage } from "node:http";
import { finished } from "node:stream/promises";
import { createParser } from "eventsource-parser";
import { asChunk, type Chunk, holdsToken } from "./chunk.ts";
import { type Endpoint, type Sending, send, textOf } from "./http.ts";

const MAX_EVENT_LENGTH = 16 * 2 ** 20;
/** Other servers' words for "stop". */
const NATURAL_ENDS = ["eos", "eos_token", "end_turn", "stop_sequence"];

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

  function take(chunk: Chunk, data: string) {
    finishReason = chunk.choices?.find((choice) => choice.finish_reason)?.finish_reason ?? finishReason;
    if (finishReason === "abort" || finishReason === "error") throw new Error("the engine gave the request up");
    if (chunk.choices?.some(holdsToken)) {
      hasBegun = true;
      listener.onToken();
    }
    held.push([chunk, data]);
    if (hasBegun) for (const event of held.splice(0)) listener.onChunk(...event);
  }

  // Some servers answer in one piece whatever was asked, most often when the answer must fit a schema.
  if (response.headers["content-type"]?.startsWith("application/json")) {
    const chunk = { ...asChunk(parseChunk(await textOf(response))), object: "chat.completion.chunk" };
    take(chunk, JSON.stringify(chunk));
  } else await readEvents(response, (data) => take(parseChunk(data), data));

  if (!finishReason) throw new Error("the stream ended without a finish reason");
  return NATURAL_ENDS.includes(finishReason) ? "stop" : finishReason;
}

async function readEvents(response: IncomingMessage, onData: (data: string) => void): Promise<void> {
  let unparsed = 0;
  const parser = createParser({
    onEvent({ data }) {
      unparsed = 0;
      if (data !== "[DONE]") onData(data);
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
