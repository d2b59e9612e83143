import { QifaError } from "#contracts";
import { FAILURES_KEPT_SECONDS, type Store, type StoredFailure } from "../store.ts";
import { digest } from "./secrets.ts";

const TRIES_FROM_ONE_ADDRESS = 10;
const TRIES_FROM_ANYWHERE = 50;
const TRIES_FROM_A_SUSPECT_ADDRESS = 3;
const FAILURES_OF_A_SUSPECT_ADDRESS = 500;

type Attempt = Omit<StoredFailure, "at">;

export const accountKey = (school: string, usernameKey: string): string => digest(`${school}:${usernameKey}`);

/**
 * How long an account must wait, given its failures, latest first. An address is never shut out, because a whole
 * school may sit behind it: one that fails a great deal only gets fewer tries at each account.
 */
export function secondsToWait(failures: StoredFailure[], address: string, suspect: boolean, now: Date): number {
  const triesHere = suspect ? TRIES_FROM_A_SUSPECT_ADDRESS : TRIES_FROM_ONE_ADDRESS;
  const lastStraws = [
    failures.filter((failure) => failure.address === address)[triesHere - 1],
    failures[TRIES_FROM_ANYWHERE - 1],
  ];
  const waits = lastStraws.map((straw) => (straw ? FAILURES_KEPT_SECONDS - (+now - +straw.at) / 1000 : 0));
  return Math.ceil(Math.max(0, ...waits));
}

async function refuseIfThrottled({ failures }: Store, { account, address }: Attempt): Promise<void> {
  const past = await failures.find({ account }, { sort: { at: -1 } }).toArray();
  if (past.length < TRIES_FROM_A_SUSPECT_ADDRESS) return;
  const limit = FAILURES_OF_A_SUSPECT_ADDRESS;
  const suspect = (await failures.countDocuments({ address }, { limit })) === limit;
  const retryAfterSeconds = secondsToWait(past, address, suspect, new Date());
  if (retryAfterSeconds === 0) return;
  const message = `Too many wrong passwords. Try again in ${Math.ceil(retryAfterSeconds / 60)} minutes, or ask for a reset.`;
  throw new QifaError("rate_limited", message, { retryAfterSeconds });
}

/** Runs a check of a secret, and counts it against the account if it finds nothing. */
export async function throttled<Proof>(store: Store, attempt: Attempt, check: () => Promise<Proof | undefined>) {
  await refuseIfThrottled(store, attempt);
  const proof = await check();
  // Again, or guesses sent together would all pass before the first had been counted.
  await refuseIfThrottled(store, attempt);
  if (proof) await store.failures.deleteMany({ account: attempt.account, address: attempt.address });
  else await store.failures.insertOne({ ...attempt, at: new Date() });
  return proof;
}
