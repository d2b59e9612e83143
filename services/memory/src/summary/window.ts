const VERBATIM_TURNS = 10;
const TRIM_STEP = 6;

/**
 * The last turn that the summary should cover while `number` is being answered. It moves in steps, because a window
 * that slid every turn would change the prompt's start every turn, and defeat the prefix cache.
 */
export const dueForSummary = (number: number): number =>
  Math.max(0, Math.floor((number - 1 - VERBATIM_TURNS) / TRIM_STEP) * TRIM_STEP);

/** Turns leave the prompt when their summary arrives, or one step later without it. */
export const firstVerbatimTurn = (number: number, summarised: number): number =>
  1 + Math.max(summarised, dueForSummary(number) - TRIM_STEP);
