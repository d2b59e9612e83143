import type { Opening } from "./splitter.ts";

/** How a replica has been seen to think. */
export interface Habit {
  thinks: boolean;
  /** Its template opens the thought, so `content` starts in mid-thought with no tag. */
  startsInThought: boolean;
  /** Replies that must still come whole, with no bare `</think>`, before its text is streamed. */
  probation: number;
}

const PROBATION_REPLIES = 20;

export function openingOf({ startsInThought, probation }: Habit): Opening {
  if (startsInThought) return "thought";
  return probation > 0 ? "either" : "reply";
}

/** The habit once one more free-text reply has been seen. */
export function learn(habit: Habit, reply: { sawBareClose: boolean; complete: boolean }): Habit {
  if (reply.sawBareClose) return { ...habit, thinks: true, probation: PROBATION_REPLIES };
  if (!reply.complete) return habit;
  // It ended without the tag that it used to write. From now on only each reply's own end can tell.
  if (habit.startsInThought) return { ...habit, startsInThought: false, probation: PROBATION_REPLIES };
  return { ...habit, probation: Math.max(habit.probation - 1, 0) };
}
