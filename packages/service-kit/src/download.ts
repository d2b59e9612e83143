import type { FileChunk } from "#contracts";

// Large enough to be quick, and small enough to travel inline once in base64.
const CHUNK_BYTES = 128 * 1024;

/** Turns content into the items of a download. */
export async function* asFile(
  file: { name: string; type: string },
  content: AsyncIterable<string | Uint8Array> | Iterable<string | Uint8Array>,
): AsyncGenerator<FileChunk> {
  yield { ...file, base64: "" };
  let pieces: Buffer[] = [];
  let size = 0;
  for await (const piece of content) {
    const bytes = Buffer.from(piece);
    pieces.push(bytes);
    size += bytes.length;
    if (size < CHUNK_BYTES) continue;
    yield* chunksOf(Buffer.concat(pieces));
    pieces = [];
    size = 0;
  }
  yield* chunksOf(Buffer.concat(pieces));
}

function* chunksOf(bytes: Buffer): Generator<FileChunk> {
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES)
    yield { base64: bytes.toString("base64", at, at + CHUNK_BYTES) };
}
