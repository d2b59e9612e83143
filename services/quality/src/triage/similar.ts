import { intersection, maxBy } from "es-toolkit";
import { similarity } from "#retrieval";
import type { StoredOccurrence } from "../store.ts";

export type Comparable = Pick<StoredOccurrence, "question" | "words" | "embedding">;

const SHARED_WORDS = 0.6;
/** High, because two items for one fault cost a minute, and one item for two faults hides the second. */
const COSINE = 0.9;

/** At least 1 where two questions are about the same thing. */
function likeness(a: Comparable, b: Comparable): number {
  if (a.question === b.question) return Infinity;
  const shared = (2 * intersection(a.words, b.words).length) / (a.words.length + b.words.length || 1);
  const cosine =
    a.embedding && a.embedding.model === b.embedding?.model
      ? similarity(Float32Array.from(a.embedding.vector), Float32Array.from(b.embedding.vector))
      : 0;
  return Math.max(shared / SHARED_WORDS, cosine / COSINE);
}

export function mostSimilar<Candidate extends Comparable>(
  asked: Comparable,
  candidates: Candidate[],
): Candidate | undefined {
  const best = maxBy(candidates, (candidate) => likeness(asked, candidate));
  return best && likeness(asked, best) >= 1 ? best : undefined;
}
