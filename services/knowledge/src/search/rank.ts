import { clamp, sortBy } from "es-toolkit";
import { type Evidence, oddsOfAnswering } from "#retrieval";

interface Candidate {
  /** BM25, or 0 for a passage that only its vector found. */
  keywordScore: number;
  evidence: Evidence;
  /** From about 0 for unrelated texts to 1 for the same one. Absent without vectors. */
  closeness?: number;
}

const CLOSE = 0.4;
const CLEAR_LEAD = 0.12;
const UNRELATED = 0.2;
// Further down, a passage that happens to hold the question's words is more often a coincidence than an answer.
const MAY_ANSWER = 3;

/** The more passages there are, the likelier it is that one holds a question's words by chance. */
const oddsNeeded = (librarySize: number) => clamp(0.7 * Math.log(librarySize / 8.5), 0.45, 2.05);

/**
 * A reworded question is close to one passage and no other. Small models find all names alike, so those must match,
 * and a passage that has much of the wording yet failed on keywords is about something merely similar.
 */
function standsOut(candidate: Candidate, all: Candidate[]): boolean {
  const { closeness = 0, evidence } = candidate;
  const others = all.flatMap((other) => (other === candidate ? [] : (other.closeness ?? 0)));
  const isReworded = evidence.missingNames < 0.3 && evidence.inOneSentence < 0.25;
  return isReworded && closeness > CLOSE && closeness - Math.max(0, ...others) > CLEAR_LEAD;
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
    answers:
      place < MAY_ANSWER &&
      (oddsOfAnswering(candidate.evidence) > oddsNeeded(librarySize) || standsOut(candidate, candidates)),
  }));
}
