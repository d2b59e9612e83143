import { clamp, sortBy } from "es-toolkit";
import { type Evidence, oddsOfAnswering } from "#retrieval";

export interface Candidate {
  /** BM25, or 0 for a passage that only its vector found. */
  keywordScore: number;
  evidence: Evidence;
  /** From about 0 for unrelated texts to 1 for the same one. Absent without vectors. */
  closeness?: number;
}

// Closeness counts from where passages stop being merely on the same topic.
const SAME_TOPIC = 0.45;
const ODDS_PER_CLOSENESS = 30;
const MOST_ODDS_BY_MEANING = 7;
const UNRELATED = 0.2;
// Further down, a passage that happens to hold the question's words is more often a coincidence than an answer.
const MAY_ANSWER = 3;

/** The more passages there are, the likelier it is that one holds a question's words by chance. */
const oddsNeeded = (librarySize: number) => clamp(0.6 * Math.log(librarySize / 8), 0.3, 1.9);

/** Meaning can make up for reworded words, but hardly for a missing name: small models find all names alike. */
function oddsOf({ evidence, closeness = 0 }: Candidate): number {
  const byMeaning = clamp((closeness - SAME_TOPIC) * ODDS_PER_CLOSENESS, 0, MOST_ODDS_BY_MEANING);
  return oddsOfAnswering(evidence) + byMeaning * Math.max(0, 1 - 2 * evidence.missingNames);
}

/**
 * Keywords lead as far as they are sure of an answer, and meaning leads where they are not. Fusing by rank alone would
 * let a small embedding model push an exact match down.
 */
export function rank<Found extends Candidate>(
  candidates: Found[],
  librarySize: number,
): (Found & { answers: boolean })[] {
  const topScore = Math.max(...candidates.map(({ keywordScore }) => keywordScore)) || 1;
  const sureness = 1 / (1 + Math.exp(-Math.max(...candidates.map(({ evidence }) => oddsOfAnswering(evidence)))));
  const scoreOf = ({ keywordScore, closeness = 0 }: Found) =>
    closeness + ((0.1 + 2 * sureness) * keywordScore) / topScore;

  const related = candidates.filter(({ keywordScore, closeness = 0 }) => keywordScore > 0 || closeness > UNRELATED);
  return sortBy(related, [(candidate) => -scoreOf(candidate)]).map((candidate, place) => ({
    ...candidate,
    answers: place < MAY_ANSWER && oddsOf(candidate) > oddsNeeded(librarySize),
  }));
}
