import { hash } from "node:crypto";

const DIMENSIONS = 256;

/** A unit vector of hashed words and Han character pairs: deterministic, and closer for texts that share wording. */
export function embedding(text: string): number[] {
  const words = text.toLowerCase().match(/\p{Script=Han}|[a-z0-9]+/gu) ?? [text];
  const pairs = words.slice(1).map((word, index) => `${words[index]} ${word}`);
  const vector = new Array<number>(DIMENSIONS).fill(0);
  for (const feature of [...words, ...pairs]) {
    const digest = hash("md5", feature, "buffer");
    const index = digest.readUInt8(0);
    vector[index] = (vector[index] ?? 0) + (digest.readUInt8(1) % 2 ? 1 : -1);
  }
  const length = Math.hypot(...vector) || 1;
  return vector.map((value) => value / length);
}
