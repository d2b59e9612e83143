import type { MathsObservation } from "#contracts/tutoring";
import type { Problem } from "./keys/problem.ts";
import type { Understood } from "./listening/understand.ts";
import type { Finding } from "./teaching/finding.ts";
import { firstOpenPart } from "./teaching/lesson.ts";
import type { Move } from "./teaching/move.ts";
import { TOP_RUNG } from "./teaching/next-move.ts";

const VERDICTS: Partial<Record<Finding["kind"], MathsObservation["verdict"]>> = {
  correct: "correct",
  wrong: "wrong",
  progress: "progress",
  unfinished: "unfinished",
  unreadable: "unreadable",
  short: "undecided",
  undecided: "undecided",
  scatter: "undecided",
};

interface Observing {
  understood: Understood;
  move: Move;
  problem: Problem | undefined;
  /** The rung before the move, which is what a solved part was solved with. */
  rung: number;
  wasSolved: boolean;
}

export function observe({
  understood,
  move: { lesson, reaction },
  problem,
  rung,
  wasSolved,
}: Observing): MathsObservation {
  const { finding, heard, part } = understood;
  const parts = problem?.parts.length ?? 0;
  const solved = parts > 0 && firstOpenPart(lesson.solvedParts, parts) === undefined;
  const verdict = wasSolved ? undefined : reaction === "guessing" ? "undecided" : VERDICTS[finding.kind];
  const wrong = verdict === "wrong" && finding.kind === "wrong" ? finding : undefined;
  return {
    message: heard.kind,
    attempt: !wasSolved && ["answer", "working", "idea"].includes(heard.kind),
    verdict,
    error: wrong?.error,
    firstWrongStep: wrong?.step,
    rung: verdict === "correct" ? rung : lesson.rung,
    part,
    parts,
    solved,
    stuck: !solved && lesson.rung === TOP_RUNG,
    frustrated: heard.isFrustrated,
    onExercise: problem !== undefined && lesson.typed === undefined,
    topic: problem?.parts[part]?.topic,
    keySource: problem?.parts[part]?.key?.source,
  };
}
