import { isEqual } from "es-toolkit";
import type { StoredAssignment, Submission } from "../store.ts";

export const MOST_REVISIONS = 10;

type Terms = Pick<StoredAssignment, "dueAt" | "help">;
type Work = Pick<Submission, "revision" | "answers" | "isClosed">;

/** Late work is taken, but once only: after the deadline the solutions may be out. */
export function obstacleTo(work: Work | undefined, { dueAt }: Terms, now: Date): "closed" | "too-often" | undefined {
  if (!work) return undefined;
  if (now > dueAt || work.isClosed || work.answers.some(({ mark }) => mark.status === "confirmed")) return "closed";
  return work.revision >= MOST_REVISIONS ? "too-often" : undefined;
}

export const isRepeat = (work: Work, texts: string[]): boolean =>
  isEqual(
    work.answers.map(({ text }) => text),
    texts,
  );

export const solutionsAreOut = ({ help, dueAt }: Terms, now: Date): boolean => help === "solution" && now > dueAt;

/** A pupil who is late does not get to copy the solution. */
export const isReleased = (terms: Terms, work: Work | undefined, now: Date): boolean =>
  solutionsAreOut(terms, now) && work !== undefined;
