import fc from "fast-check";

// The suite draws the same cases every time. Another seed, or more cases, explores further.
fc.configureGlobal({
  seed: Number(process.env.PROPERTY_SEED ?? 1),
  numRuns: Number(process.env.PROPERTY_CASES ?? 500),
});

export { fc };

/** Text strung together from these pieces, which reaches corners that random characters never would. */
export const textOf = (pieces: string[], maxLength = 20): fc.Arbitrary<string> =>
  fc.array(fc.constantFrom(...pieces), { maxLength, size: "max" }).map((chosen) => chosen.join(""));

/** A way to break any text into chunks, as a stream might. */
export const chunking: fc.Arbitrary<number[]> = fc.array(fc.integer({ min: 1, max: 12 }), { minLength: 1 });

export function inChunks(text: string, sizes: number[]): string[] {
  const characters = [...text];
  const chunks: string[] = [];
  while (characters.length > 0) chunks.push(characters.splice(0, sizes[chunks.length % sizes.length]).join(""));
  return chunks;
}
