import type { Progress } from "../progress/progress.ts";

// Bayesian knowledge tracing. The figures are conventional starting values, and have not been fitted to any pupils.
const PRIOR = 0.3;
const LEARN = 0.15;
const SLIP = 0.1;
const GUESS = 0.2;
/** Each rung of help closes this share of the gap between a pupil who knows and one who does not. */
const HELP = 0.4;

interface Evidence {
  at: Date;
  /** From 0 to 1: a confirmed mark may be a part of the full marks. */
  success: number;
  hints: number;
}

export type Traced = Pick<Progress, "exerciseId" | "mark" | "hints" | "firstSlipAt" | "firstSolvedAt">;

/** An exercise counts once. The teacher's mark outranks what the tutor saw, and what is undecided counts for nothing. */
export function evidenceIn({ mark, hints, firstSlipAt, firstSolvedAt }: Traced): Evidence | undefined {
  // Being told that an answer is wrong is itself a hint.
  const hasSlipped = firstSlipAt && (!firstSolvedAt || firstSlipAt < firstSolvedAt);
  const help = Math.max(hints ?? 0, hasSlipped ? 1 : 0);
  if (mark) return { at: mark.at, success: mark.share, hints: help };
  if (firstSolvedAt) return { at: firstSolvedAt, success: 1, hints: help };
  return firstSlipAt ? { at: firstSlipAt, success: 0, hints: 0 } : undefined;
}

export function trace(known: number, { success, hints }: Omit<Evidence, "at">): number {
  const unaided = (1 - HELP) ** hints;
  // With enough help anyone succeeds, and success then says nothing about what was known.
  const guess = 1 - SLIP - (1 - SLIP - GUESS) * unaided;
  const ifRight = (known * (1 - SLIP)) / (known * (1 - SLIP) + (1 - known) * guess);
  const ifWrong = (known * SLIP) / (known * SLIP + (1 - known) * (1 - GUESS));
  const believed = success * ifRight + (1 - success) * ifWrong;
  // Discounted too, or a run of hinted answers would add up to mastery by itself.
  return believed + (1 - believed) * LEARN * unaided;
}

type Estimates = Map<string, { known: number; exercises: number }>;

/** One pupil's mastery of each knowledge point for which there is evidence. */
export function estimate(rows: Traced[], pointsOf: Map<string, string[]>): Estimates {
  const evidence = rows
    .map((row) => ({ piece: evidenceIn(row), points: pointsOf.get(row.exerciseId ?? "") ?? [] }))
    .sort((a, b) => (a.piece?.at.getTime() ?? 0) - (b.piece?.at.getTime() ?? 0));
  const estimates: Estimates = new Map();
  for (const { piece, points } of evidence) {
    if (!piece) continue;
    for (const point of points) {
      const { known, exercises } = estimates.get(point) ?? { known: PRIOR, exercises: 0 };
      estimates.set(point, { known: trace(known, piece), exercises: exercises + 1 });
    }
  }
  return estimates;
}
