import { createReadStream, createWriteStream } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { createGunzip, createGzip } from "node:zlib";
import { BSON } from "mongodb";
import { z } from "zod";
import { LaunchError } from "../launch-error.ts";

// A backup is one gzip stream: a signature, then frames, each a tag byte and a BSON document.
// gzip's checksum covers every byte, and the closing note shows that the writer got to the end.
const SIGNATURE = Buffer.from("qifa backup 1\n");
const NOTE = Buffer.from("N");
const DOCUMENT = Buffer.from("D");
const FRAME_HEAD_BYTES = 5;
const MAX_FRAME_BYTES = 17 * 2 ** 20;
const CHUNK_BYTES = 2 ** 20;

const manifest = z.object({
  kind: z.literal("manifest"),
  release: z.string(),
  madeAt: z.date(),
  /** How many migrations each service's data had been through. */
  dataVersions: z.record(z.string(), z.int()),
  /** The data folder's own small files, by name. */
  files: z.record(z.string(), z.string()),
});

/** The documents that follow belong to it. */
const collection = z.object({
  kind: z.literal("collection"),
  service: z.string(),
  name: z.string(),
  indexes: z.array(z.looseObject({ key: z.record(z.string(), z.union([z.number(), z.literal("text")])) })),
});

const note = z.discriminatedUnion("kind", [manifest, collection, z.object({ kind: z.literal("end") })]);

export type Manifest = z.infer<typeof manifest>;
export type CollectionNote = z.infer<typeof collection>;
export type Frame = z.infer<typeof note> | { kind: "document"; bson: Uint8Array };

/** The file appears whole or not at all, and only its owner can read it. */
export async function writeArchive(file: string, frames: AsyncIterable<Frame>): Promise<void> {
  const partial = `${file}.part`;
  try {
    const output = createWriteStream(partial, { mode: 0o600, flush: true });
    await pipeline(encode(frames), createGzip({ level: 1, chunkSize: CHUNK_BYTES }), output);
    await rename(partial, file);
  } finally {
    await rm(partial, { force: true });
  }
}

async function* encode(frames: AsyncIterable<Frame>): AsyncGenerator<Buffer> {
  const pieces: Uint8Array[] = [SIGNATURE];
  let bytes = 0;
  for await (const frame of frames) {
    const body = frame.kind === "document" ? frame.bson : BSON.serialize(frame);
    pieces.push(frame.kind === "document" ? DOCUMENT : NOTE, body);
    bytes += body.length;
    if (bytes < CHUNK_BYTES) continue;
    bytes = 0;
    yield Buffer.concat(pieces.splice(0));
  }
  yield Buffer.concat([...pieces, NOTE, BSON.serialize({ kind: "end" })]);
}

/** Damage may show only at the last byte, so trust nothing that was read until the loop has ended. */
export async function* readArchive(file: string): AsyncGenerator<Frame> {
  const bytes = createGunzip({ chunkSize: CHUNK_BYTES });
  // A failure to read reaches the loop below.
  pipeline(createReadStream(file), bytes).catch(() => {});
  try {
    let last: Frame | undefined;
    for await (last of decode(bytes)) yield last;
    if (last?.kind !== "end") throw new Error("its end is missing");
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    if ("syscall" in error) throw new LaunchError(`Cannot read ${file} (${error.message}).`);
    const cause = error instanceof z.ZodError ? "a note in it is unreadable" : error.message;
    throw new LaunchError(`${file} is damaged, or is not a Qifa backup: ${cause}. Nothing was changed.`);
  }
}

async function* decode(chunks: AsyncIterable<Buffer>): AsyncGenerator<Frame> {
  let unread = Buffer.alloc(0);
  let isSigned = false;
  for await (const chunk of chunks) {
    unread = Buffer.concat([unread, chunk]);
    if (!isSigned) {
      if (unread.length < SIGNATURE.length) continue;
      if (!SIGNATURE.equals(unread.subarray(0, SIGNATURE.length))) throw new Error("it does not begin like one");
      unread = unread.subarray(SIGNATURE.length);
      isSigned = true;
    }
    while (unread.length >= FRAME_HEAD_BYTES) {
      const size = unread.readUInt32LE(1);
      if (size < FRAME_HEAD_BYTES || size > MAX_FRAME_BYTES) throw new Error("a record has an impossible size");
      if (unread.length <= size) break;
      const bson = unread.subarray(1, 1 + size);
      yield unread[0] === DOCUMENT[0] ? { kind: "document", bson } : note.parse(BSON.deserialize(bson));
      unread = unread.subarray(1 + size);
    }
  }
}
