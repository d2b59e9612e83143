import type { SafetyLevel } from "#contracts";
import type { Concern, RaisedLevel } from "#contracts/safety";

export type Risk = { level: RaisedLevel; concern: Concern; rule?: string };
export type Verdict = Risk | { level: "normal" };

export const NORMAL: Verdict = { level: "normal" };
const GRAVITY: Record<SafetyLevel, number> = { normal: 0, caution: 1, escalate: 2 };

export const isGraver = (level: SafetyLevel, than: SafetyLevel): boolean => GRAVITY[level] > GRAVITY[than];

/** The second verdict counts only if it is graver, so a model can raise the rules' level and never lower it. */
export function raise(verdict: Verdict, by: Verdict = NORMAL): Verdict {
  return isGraver(by.level, verdict.level) ? by : verdict;
}
