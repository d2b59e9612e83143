import { hasCode, type InputOf } from "#contracts";
import { embed } from "#contracts/inference";
import type { Client } from "#service-kit";

/** Small models read 512 tokens at most, and a Chinese character can be one. */
const MAX_EMBEDDED_LENGTH = 480;

interface Embedded {
  /** Vectors of different models cannot be compared. */
  model: string;
  /** Of length 1, so that a dot product is a cosine. */
  vectors: Float32Array[];
}

/** Nothing while there is no embedding model: keywords then work alone. */
export async function embedTexts(
  client: Pick<Client, "call">,
  request: InputOf<typeof embed>,
): Promise<Embedded | undefined> {
  const texts = request.texts.map((text) =>
    Buffer.from(text.normalize("NFKC").slice(0, MAX_EMBEDDED_LENGTH)).toString(),
  );
  try {
    const answer = await client.call(embed, { ...request, texts });
    return answer ? { model: answer.model, vectors: answer.vectors.map(toUnit) } : undefined;
  } catch (error) {
    if (hasCode(error, "unavailable", "timeout", "rate_limited")) return undefined;
    throw error;
  }
}

function toUnit(vector: number[]): Float32Array {
  const length = Math.hypot(...vector) || 1;
  return Float32Array.from(vector, (part) => part / length);
}

export function similarity(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let index = 0; index < a.length; index++) sum += (a[index] ?? 0) * (b[index] ?? 0);
  return sum;
}

export const vectorToBytes = (vector: Float32Array): Buffer =>
  Buffer.from(vector.buffer, vector.byteOffset, vector.byteLength);

/** Copies, since stored bytes need not be aligned for floats. */
export const vectorFromBytes = (bytes: Uint8Array): Float32Array => new Float32Array(Uint8Array.from(bytes).buffer);
