import type { Language } from "#contracts";
import type { Activity, Brief } from "#contracts/insight";
import { describeError } from "../marking/errors.ts";
import type { Moment, Progress } from "./progress.ts";

const IDLE_AFTER_MS = 5 * 60_000;

export const isAfter = (moment: Date | undefined, ...others: (Date | undefined)[]): boolean =>
  moment !== undefined && others.every((other) => other === undefined || moment > other);

/** Stuck until they solve it, the teacher has been, or later work on it earns full marks. */
export const needsHelp = ({ stuck, solvedAt, helpedAt, mark }: Progress): boolean =>
  isAfter(stuck?.at, solvedAt, helpedAt, mark?.share === 1 ? mark.at : undefined);

function stateOf(row: Progress, { at, solved }: Moment, now: Date): Activity["state"] {
  if (needsHelp(row)) return "stuck";
  if (solved) return "solved";
  return now.getTime() - at.getTime() > IDLE_AFTER_MS ? "idle" : "working";
}

export function activityOf(
  row: Progress,
  { briefs, language, now }: { briefs: Partial<Record<string, Brief>>; language: Language; now: Date },
): Activity | undefined {
  const moment = needsHelp(row) ? row.stuck : row.latest;
  if (!moment) return undefined;
  const { at, conversationId, part, hints, frustrated, solved } = moment;
  const slip = solved ? undefined : row.slip;
  return {
    state: stateOf(row, moment, now),
    at: at.toISOString(),
    conversationId,
    exercise: briefs[row.problemId],
    part,
    line: slip?.line,
    error: slip && describeError(slip.error, language).name,
    hints,
    frustrated,
  };
}
