import type { Worked } from "./topics.ts";

/** Where a pupil stands on one part of a problem. It starts afresh with each part. */
interface Footing {
  /** An index into `LADDER`. */
  rung: number;
  timesStuck: number;
  /** Wrong answers in a row that came with no working. */
  guesses: number;
  /** How many of the problem's sub-goals the pupil has reached. */
  subGoalsReached: number;
  /** Pieces of working that no key could judge. */
  unmarked: number;
}

export interface Lesson extends Footing {
  /** The problem as the pupil typed it. Absent while they work on the conversation's exercise. */
  typed?: string;
  /** The start of a problem that is arriving in several messages. */
  fragment?: string;
  /** Typed problems that were left unsolved. Their answers stay guarded. */
  setAside: string[];
  /** Kept so that a pupil who comes back to the exercise does not lose the parts they solved. */
  solvedOnExercise: number[];
  part: number;
  solvedParts: number[];
  /** What the tutor's last question was after. */
  awaiting: "problem" | "givens" | "idea" | "step" | "reason" | "answer" | "easier" | "why";
  /** The easier problem that was last set. */
  easier?: Worked;
  /** Digests of the prepared texts already used, oldest first. */
  said: string[];
}

export const FRESH_FOOTING: Footing = { rung: 0, timesStuck: 0, guesses: 0, subGoalsReached: 0, unmarked: 0 };

export const NEW_LESSON: Lesson = {
  ...FRESH_FOOTING,
  setAside: [],
  solvedOnExercise: [],
  part: 0,
  solvedParts: [],
  awaiting: "problem",
  said: [],
};

const MOST_SET_ASIDE = 3;

/** Turns to a typed problem, or back to the exercise if none is given. */
export function turnTo(lesson: Lesson, typed: string | undefined, isCurrentSolved: boolean): Lesson {
  const left = lesson.typed === undefined || isCurrentSolved ? [] : [lesson.typed];
  const solvedOnExercise = lesson.typed === undefined ? lesson.solvedParts : lesson.solvedOnExercise;
  return {
    ...lesson,
    ...FRESH_FOOTING,
    typed,
    fragment: undefined,
    setAside: [...lesson.setAside, ...left].filter((problem) => problem !== typed).slice(-MOST_SET_ASIDE),
    solvedOnExercise,
    part: 0,
    solvedParts: typed === undefined ? solvedOnExercise : [],
    awaiting: "idea",
  };
}

export const firstOpenPart = (solvedParts: number[], parts: number): number | undefined =>
  Array.from({ length: parts }, (_, part) => part).find((part) => !solvedParts.includes(part));
