import type { AnyBulkWriteOperation, UpdateFilter } from "mongodb";
import { codeObservation } from "#contracts/code-tutoring";
import type { Turn } from "#contracts/record";
import { mathsObservation } from "#contracts/tutoring";
import { kindOf } from "../marking/errors.ts";
import { rowId } from "../store.ts";

/**
 * A pupil's work on one problem. It holds none of their words. Each field only ever moves one way, by `$min` or `$max`
 * (which compares these records by their first field), so turns may arrive twice or out of order.
 */
export interface Progress {
  _id: string;
  school: string;
  userId: string;
  /** The exercise or, for a problem that the pupil brought, the conversation. */
  problemId: string;
  exerciseId?: string;
  touchedAt: Date;
  latest?: Moment;
  /** The last turn that found the ladder of hints used up. */
  stuck?: Moment;
  slip?: { at: Date; error: string; line?: number };
  firstSlipAt?: Date;
  firstSolvedAt?: Date;
  solvedAt?: Date;
  /** The highest rung of help given. */
  hints?: number;
  helpedAt?: Date;
  /** Confirmed by the teacher. `at` is when the work was handed in, and `share` is of the full marks. */
  mark?: { at: Date; confirmedAt: Date; share: number; error?: string };
  parkedAt?: Date;
  /** When the pupil took it out of their notebook. */
  removedAt?: Date;
}

export interface Moment {
  at: Date;
  turn: number;
  conversationId: string;
  solved: boolean;
  frustrated: boolean;
  hints: number;
  part?: number;
}

type Write = AnyBulkWriteOperation<Progress>;
type Owner = Pick<Progress, "school" | "userId" | "exerciseId">;

function upsert(owner: Owner, problemId: string, { $min, $max }: UpdateFilter<Progress>): Write {
  const update = { $setOnInsert: { ...owner, problemId }, $min, $max };
  return { updateOne: { filter: { _id: rowId(owner.userId, problemId) }, update, upsert: true } };
}

export const noteMark = (owner: Required<Owner>, mark: NonNullable<Progress["mark"]>): Write =>
  upsert(owner, owner.exerciseId, { $max: { mark, touchedAt: mark.confirmedAt } });

export const noteParking = (owner: Required<Owner>, at: Date): Write =>
  upsert(owner, owner.exerciseId, { $max: { parkedAt: at, touchedAt: at } });

function observationOf(turn: Turn | undefined) {
  if (turn?.mode === "maths") {
    const seen = mathsObservation.safeParse(turn.reply.observation).data;
    const line = seen?.firstWrongStep === undefined ? undefined : seen.firstWrongStep + 1;
    return seen && { ...seen, line, part: seen.parts > 1 ? seen.part + 1 : undefined };
  }
  const seen = turn?.mode === "code" ? codeObservation.safeParse(turn.reply.observation).data : undefined;
  return seen && { ...seen, part: undefined };
}

/** What a finished turn adds to its pupil's progress, if anything. */
export function noteTurn(school: string, turn: Turn, previous?: Turn): Write | undefined {
  const seen = observationOf(turn);
  if (!seen || !turn.speaker.isPupil) return undefined;
  const { conversationId, number, speaker, message, mode } = turn;
  const { solved, frustrated, rung: hints, part, verdict, line } = seen;
  const exerciseId = seen.onExercise ? turn.exerciseId : undefined;
  const at = new Date(message.createdAt);
  const moment: Moment = { at, turn: number, conversationId, solved, frustrated, hints, part };
  const slip = verdict === "wrong" ? { at, error: kindOf(seen.error, mode), line } : undefined;
  // A conversation can hold several of the pupil's own problems, and solving the next does not undo being stuck.
  const isSolving = solved && verdict === "correct" && (exerciseId !== undefined || observationOf(previous)?.stuck);
  const solvedAt = isSolving ? at : undefined;
  return upsert({ school, userId: speaker.userId, exerciseId }, exerciseId ?? conversationId, {
    $min: { firstSlipAt: slip?.at, firstSolvedAt: solvedAt },
    $max: { touchedAt: at, latest: moment, stuck: seen.stuck ? moment : undefined, slip, solvedAt, hints },
  });
}
