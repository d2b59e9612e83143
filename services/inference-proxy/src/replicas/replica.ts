import type { ReplicaState } from "#contracts/inference";
import type { Habit } from "../reasoning/habit.ts";
import type { Endpoint } from "../upstream/http.ts";

/** What warming a replica found out about it. */
export interface Facts {
  model: string;
  contextTokens?: number;
  /** Requests that it runs at once, if it says. */
  slots?: number;
  /** Whether it accepts vLLM's extra request fields. Strict servers refuse what they do not know. */
  takesExtras: boolean;
  habit: Habit;
}

export interface Address extends Endpoint {
  /** As the operator set it. */
  limit?: number;
}

export interface Replica extends Address {
  state: ReplicaState;
  facts?: Facts;
  /** Why it was last doubted or taken out. */
  problem?: string;
  /** This proxy instance's share of the limit. */
  slots: number;
  running: number;
  /** Since when it has had work without producing a token. */
  silentSince?: number;
  lastTokenAt: number;
  /** How long its slowest recent reply took. Unknown at first, and after a fault. */
  slowestLatelyMs?: number;
  /** Its last probe was slow to fail, so the next is not worth waiting for. */
  failsSlowly?: boolean;
  /** Faults since its last good reply. */
  strikes: number;
  /** One for each request on it, to end them when it proves hung. */
  readonly attempts: Set<AbortController>;
  readonly tokens: { prompt: number; cached: number };
}

/** What one 910B serves at once, by its operators' reports. */
const USUAL_LIMIT = 10;

export const limitOf = (replica: Replica): number => replica.limit ?? replica.facts?.slots ?? USUAL_LIMIT;

export const newReplica = (address: Address): Replica => ({
  ...address,
  state: "starting",
  slots: 0,
  running: 0,
  lastTokenAt: 0,
  strikes: 0,
  attempts: new Set(),
  tokens: { prompt: 0, cached: 0 },
});
