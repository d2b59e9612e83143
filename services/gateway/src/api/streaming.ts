import { once } from "node:events";
import { PassThrough, Readable } from "node:stream";
import contentDisposition from "content-disposition";
import type { FastifyReply } from "fastify";
import type { Logger } from "pino";
import type { EventBatch, FileChunk } from "#contracts";
import { toQifaError } from "#service-kit";

const KEEP_ALIVE_MS = 15_000;

export interface ServerEvent {
  event: string;
  id?: string;
  data: unknown;
}

/** Aborted when the client leaves. */
export function departureOf(reply: FastifyReply): AbortSignal {
  const departure = new AbortController();
  if (reply.raw.destroyed) departure.abort();
  else reply.raw.once("close", () => departure.abort("departed"));
  return departure.signal;
}

function encode(item: ServerEvent | EventBatch): string {
  const events = "batch" in item ? item.batch : [{ ...item, json: JSON.stringify(item.data) }];
  return events
    .map(({ event, id, json }) => `${id === undefined ? "" : `id: ${id}\n`}event: ${event}\ndata: ${json}\n\n`)
    .join("");
}

/** Once the stream has begun, a failure can only be told as its last event. */
export async function sendEvents(
  reply: FastifyReply,
  events: AsyncIterable<ServerEvent | EventBatch>,
  signal: AbortSignal,
  log: Logger,
) {
  const body = new PassThrough();
  const keepAlive = setInterval(() => body.write(":\n\n"), KEEP_ALIVE_MS);
  reply.type("text/event-stream; charset=utf-8").header("x-accel-buffering", "no").send(body);
  // Headers leave with the first byte, and they are what tells the client that its request was accepted.
  body.write(":\n\n");
  try {
    for await (const event of events) if (!body.write(encode(event))) await once(body, "drain", { signal });
  } catch (error) {
    if (!signal.aborted) body.write(encode({ event: "error", data: toQifaError(error, log) }));
  } finally {
    clearInterval(keepAlive);
    body.end();
  }
}

/** Waits a moment for a stream's first item, so that an owner's refusal can still be an HTTP status. */
export async function begun<Item>(
  items: AsyncGenerator<Item, void>,
  patience: Promise<unknown>,
): Promise<AsyncIterable<Item>> {
  const first = items.next();
  await Promise.race([first, patience]);
  return (async function* () {
    try {
      const { done, value } = await first;
      if (done) return;
      yield value;
      yield* items;
    } finally {
      await items.return();
    }
  })();
}

export async function sendFile(reply: FastifyReply, chunks: AsyncGenerator<FileChunk, void>): Promise<void> {
  const { name, type = "application/octet-stream" } = (await chunks.next()).value ?? {};
  async function* bytes() {
    for await (const { base64 } of chunks) yield Buffer.from(base64, "base64");
  }
  reply.type(type).header("content-disposition", contentDisposition(name)).send(Readable.from(bytes()));
}
