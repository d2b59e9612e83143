import { maxBy } from "es-toolkit";
import type { NotebookEntry } from "#contracts/insight";
import { isAfter } from "./activity.ts";
import type { Progress } from "./progress.ts";

interface Trouble {
  reason: NotebookEntry["reason"];
  at: Date;
  error?: string;
  corrected: boolean;
}

/** Why a problem is in its pupil's 错题本, if it is. A slip that they mended on the spot does not put it there. */
export function troubleWith(row: Progress): Trouble | undefined {
  const { mark, stuck, slip, parkedAt, solvedAt, removedAt, exerciseId } = row;
  const rightAt = mark?.share === 1 ? mark.at : undefined;
  const isPutRight = (since: Date) => isAfter(solvedAt, since) || isAfter(rightAt, since);
  const candidates: (Omit<Trouble, "corrected"> | undefined)[] = [
    mark && mark.share < 1 ? { reason: "marked-wrong", at: mark.at, error: mark.error } : undefined,
    stuck && { reason: "stuck", at: stuck.at, error: slip?.error },
    parkedAt && { reason: "parked", at: parkedAt },
    slip && exerciseId && !isPutRight(slip.at) ? { reason: "unsolved", at: slip.at, error: slip.error } : undefined,
  ];
  // A pupil learns of a mark when it is confirmed, so they cannot have dismissed it before that.
  const known = candidates
    .filter((candidate) => candidate !== undefined)
    .filter(({ reason, at }) => isAfter(reason === "marked-wrong" ? mark?.confirmedAt : at, removedAt));
  const latest = maxBy(known, ({ at }) => at.getTime());
  return latest && { ...latest, corrected: isPutRight(latest.at) };
}
