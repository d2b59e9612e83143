import type { Caller } from "#contracts";
import { NO_SCHOOL } from "#contracts/inference";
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

/** A message that is screened late is still a safety check, though it goes ahead of nobody. */
export const isSafetyCheck = ({ priority, purpose }: Pick<Job, "priority" | "purpose">): boolean =>
  priority === "safety" || purpose === "safety";

export const schoolOf = (caller: Caller): string => ("school" in caller && caller.school) || NO_SCHOOL;

const BACKGROUND_WAIT_MS = 10 * 60_000;

export function deadlineFor(asked: Pick<Job, "priority"> & { waitMs?: number }, settings: Settings): number {
  const usualMs = asked.priority === "background" ? BACKGROUND_WAIT_MS : settings.MODEL_QUEUE_MS;
  return performance.now() + (asked.waitMs ?? usualMs);
}
