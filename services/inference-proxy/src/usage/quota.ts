import { sum } from "es-toolkit";
import type { SchoolLimits } from "#contracts/inference";
import { isSafetyCheck, type Job } from "../pool/job.ts";

export const NO_LIMITS: SchoolLimits = { weight: 1, dailyTokens: null, dailyTokensByPurpose: {} };

/** Whether today's tokens, by purpose, have used up a quota that the job falls under. */
export function isOverQuota(job: Pick<Job, "priority" | "purpose">, limits: SchoolLimits, used: Map<string, number>) {
  // A child at risk is never a matter of budget.
  if (isSafetyCheck(job)) return false;
  const { dailyTokens, dailyTokensByPurpose: byPurpose } = limits;
  const forPurpose = Object.hasOwn(byPurpose, job.purpose) ? byPurpose[job.purpose] : undefined;
  if (forPurpose !== undefined && (used.get(job.purpose) ?? 0) >= forPurpose) return true;
  return dailyTokens !== null && sum([...used.values()]) >= dailyTokens;
}

/** Quotas run by the server's own calendar day, which is the district's. */
export const dayOf = (date: Date): string =>
  new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

export const secondsToMidnight = (now: Date): number =>
  Math.ceil((new Date(now).setHours(24, 0, 0, 0) - now.getTime()) / 1000);
