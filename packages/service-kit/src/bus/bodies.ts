import { randomUUID } from "node:crypto";
import { Readable } from "node:stream";
import { type ObjectResult, Objm, setSha256Backend } from "@nats-io/obj";
import { type NatsConnection, nanos } from "@nats-io/transport-node";
import { QifaError, type Upload } from "#contracts";

const MAX_INLINE_BYTES = 256 * 1024;
const UNCLAIMED_MS = 10 * 60_000;
// No JSON text starts with this byte.
const REFERENCE_MARK = "@";

// The default hashes in JavaScript, which holds up every lesson for two seconds while a large upload passes.
setSha256Backend("native");

/** Carries JSON and files over NATS. What is large waits in the object store, and only its reference travels. */
export class Bodies {
  readonly #objects: Objm;

  constructor(nats: NatsConnection) {
    this.#objects = new Objm(nats);
  }

  async encode(value: unknown): Promise<Uint8Array> {
    const bytes = Buffer.from(JSON.stringify(value));
    if (bytes.length <= MAX_INLINE_BYTES) return bytes;
    return Buffer.from(REFERENCE_MARK + (await this.put(Readable.from([bytes]))));
  }

  isReference(bytes: Uint8Array): boolean {
    return bytes[0] === REFERENCE_MARK.charCodeAt(0);
  }

  async decode<Value>(bytes: Uint8Array): Promise<Value> {
    const text = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString();
    if (!this.isReference(bytes)) return JSON.parse(text);
    return JSON.parse((await this.take({ reference: text.slice(1) })).toString());
  }

  async put(content: Readable): Promise<string> {
    const reference = randomUUID();
    await (await this.#store()).put({ name: reference }, Readable.toWeb(content) as ReadableStream<Uint8Array>);
    return reference;
  }

  /** Reads a body and removes it. */
  async take({ reference }: Pick<Upload, "reference">): Promise<Buffer> {
    const found = await (await this.#store()).get(reference);
    if (!found) throw new QifaError("unavailable", "The data was lost on its way. Please send it again.");
    const [bytes] = await Promise.all([gather(found), found.error]);
    await this.discard(reference);
    return bytes;
  }

  async discard(reference: string): Promise<void> {
    await (await this.#store()).delete(reference);
  }

  // Made on each use, since NATS's store may have been wiped since the last.
  #store() {
    return this.#objects.create("qifa-bodies", { ttl: nanos(UNCLAIMED_MS) });
  }
}

/** Copies each piece as it comes, since joining a large file at the end would stall the process. */
async function gather({ info, data }: ObjectResult): Promise<Buffer> {
  const bytes = Buffer.alloc(info.size);
  let length = 0;
  for await (const piece of data) {
    bytes.set(piece, length);
    length += piece.length;
  }
  return bytes;
}
