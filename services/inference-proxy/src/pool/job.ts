import type { Caller } from "#contracts";
import type { Settings } from "../config.ts";
import type { Queued } from "../queue/fair-queue.ts";
import type { Affinity } from "../routing/router.ts";

/** One request for a model, from either front. */
export interface Job extends Queued {
  purpose: string;
  affinity?: Affinity;
  /** An estimate, for accounting when the replica gives no count, and for what leaving a cached prefix would cost. */
  promptTokens: number;
  /** On the clock of `performance.now()`. Past it, the job is never started. */
  deadline: number;
  signal: AbortSignal;
  traceparent?: string;
  /** It asks for a model that the pool does not list, such as an adapter. */
  namesOtherModel?: boolean;
  /** Called when every slot that the job may take is busy. */
  onQueued?(): void;
}

/** Stands in for the school of work that belongs to none, such as the operator's. No school's id can look like it. */
export const NO_SCHOOL = "(operator)";

export const schoolOf = (caller: Caller): string => ("school" in caller && caller.school) || NO_SCHOOL;

const BACKGROUND_WAIT_MS = 10 * 60_000;

export function deadlineFor(asked: Pick<Job, "priority"> & { waitMs?: number }, settings: Settings): number {
  const usualMs = asked.priority === "background" ? BACKGROUND_WAIT_MS : settings.MODEL_QUEUE_MS;
  return performance.now() + (asked.waitMs ?? usualMs);
}
