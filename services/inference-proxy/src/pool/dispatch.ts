import { setTimeout as sleep } from "node:timers/promises";
import { QifaError } from "#contracts";
import { problemOf } from "../replicas/fleet.ts";
import type { Facts, Replica } from "../replicas/replica.ts";
import { Refusal, type Sending } from "../upstream/http.ts";
import type { Job } from "./job.ts";
import type { Pool } from "./pool.ts";

/** One bad request can kill an engine, so it must not get to try them all. */
const MAX_TRIES = 3;
const BACKOFF_MS = 100;
/** How much of a slow reply is still remembered after each quicker one. */
const FORGETTING = 0.95;

export interface Tokens {
  promptTokens: number;
  completionTokens: number;
  cachedTokens: number;
}

/** One try of a job, on one replica. */
export interface Attempt extends Omit<Sending, "body"> {
  replica: Replica;
  facts: Facts;
  /** Estimated as the reply goes, until the replica gives its own count. */
  tokens: Tokens;
  onToken(): void;
  /** The replica's recent replies were complete in a small part of the time allowed for a first token. */
  expectsQuickReply: boolean;
  /** Set once output has gone to the caller, after which there is no other try. */
  isCommitted: boolean;
}

export type Task<Result> = (attempt: Attempt) => Promise<Result>;

/** Runs a task on a slot of the pool, and again elsewhere if the replica fails it. `onSpent` hears of every try. */
export async function dispatch<Result>(pool: Pool, job: Job, task: Task<Result>, onSpent: (tokens: Tokens) => void) {
  const tried: Replica[] = [];
  for (;;) {
    const replica = await pool.acquire(job, tried);
    tried.push(replica);
    const { attempt, end } = begin(pool, job, replica, tried);
    const startedAt = performance.now();
    try {
      const result = await task(attempt);
      replica.slowestLatelyMs = Math.max(performance.now() - startedAt, (replica.slowestLatelyMs ?? 0) * FORGETTING);
      replica.strikes = 0;
      if (replica.attempts.size === 1) replica.silentSince = undefined;
      return result;
    } catch (error) {
      job.signal.throwIfAborted();
      // A 404 for a model of the caller's naming is their mistake; for the replica's own, it has changed models.
      const hasLostItsModel = error instanceof Refusal && error.status === 404 && !job.namesOtherModel;
      if (error instanceof QifaError && !hasLostItsModel) throw error;
      const problem = problemOf(attempt.signal.reason ?? error);
      replica.slowestLatelyMs = undefined;
      pool.fleet.doubt(replica, problem);
      if (attempt.isCommitted || tried.length === MAX_TRIES) {
        throw new QifaError("unavailable", `The model failed: ${problem}.`, { cause: error });
      }
    } finally {
      end();
      onSpent(attempt.tokens);
    }
    await sleep(BACKOFF_MS * 2 ** (tried.length - 1) * (0.5 + Math.random()));
  }
}

function begin(pool: Pool, job: Job, replica: Replica, tried: Replica[]) {
  const { firstTokenMs, readMs } = pool.fleet.options;
  const control = new AbortController();
  const cancel = () => control.abort(job.signal.reason);
  const giveUp = () => control.abort(new Error("no token"));
  const tokens = { promptTokens: 0, completionTokens: 0, cachedTokens: 0 };
  let hasBegun = false;

  // Waiting on is better than moving to a replica that has already failed this job, or to none.
  const moveIfPossible = () => {
    const canMove = pool.fleet.replicas.some((other) => other.state === "ready" && !tried.includes(other));
    if (canMove && performance.now() < job.deadline) giveUp();
    else firstToken?.refresh();
  };
  const isInAHurry = job.priority !== "background" && tried.length < MAX_TRIES;
  const firstToken = isInAHurry ? setTimeout(moveIfPossible, firstTokenMs) : undefined;
  const silence = setTimeout(giveUp, readMs);

  if (job.signal.aborted) cancel();
  job.signal.addEventListener("abort", cancel);
  replica.attempts.add(control);
  replica.silentSince ??= performance.now();

  const attempt: Attempt = {
    replica,
    facts: replica.facts as Facts,
    tokens,
    signal: control.signal,
    headers: { "x-qifa-purpose": job.purpose, ...(job.traceparent && { traceparent: job.traceparent }) },
    isCommitted: false,
    expectsQuickReply: tried.length === 1 && (replica.slowestLatelyMs ?? Infinity) < firstTokenMs / 10,
    onToken() {
      if (!hasBegun) {
        hasBegun = true;
        clearTimeout(firstToken);
        tokens.promptTokens = job.promptTokens;
      }
      tokens.completionTokens++;
      silence.refresh();
      replica.silentSince = replica.lastTokenAt = performance.now();
    },
  };

  function end() {
    clearTimeout(firstToken);
    clearTimeout(silence);
    job.signal.removeEventListener("abort", cancel);
    replica.attempts.delete(control);
    // A caller who left in mid-reply says nothing against the replica.
    if (hasBegun && job.signal.aborted && replica.attempts.size === 0) replica.silentSince = undefined;
    replica.tokens.prompt += tokens.promptTokens;
    replica.tokens.cached += tokens.cachedTokens;
    pool.release(job, replica);
  }
  return { attempt, end };
}
