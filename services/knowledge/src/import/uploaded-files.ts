import { pipeline } from "node:stream/promises";
import type { GridFSBucket } from "mongodb";

// A textbook can be 100 MB. Each way it moves in slices, so that no one copy holds up a lesson.
const SLICE_BYTES = 1024 * 1024;

function* slicesOf(bytes: Uint8Array): Generator<Uint8Array> {
  for (let at = 0; at < bytes.length; at += SLICE_BYTES) yield bytes.subarray(at, at + SLICE_BYTES);
}

export const keepUpload = (uploads: GridFSBucket, id: string, bytes: Uint8Array): Promise<void> =>
  pipeline(slicesOf(bytes), uploads.openUploadStream(id));

export async function fetchUpload(uploads: GridFSBucket, id: string): Promise<Uint8Array | undefined> {
  const [file] = await uploads.find({ filename: id }).toArray();
  if (!file) return undefined;
  const bytes = Buffer.alloc(file.length);
  let at = 0;
  for await (const slice of uploads.openDownloadStream(file._id)) at += slice.copy(bytes, at);
  return bytes;
}
