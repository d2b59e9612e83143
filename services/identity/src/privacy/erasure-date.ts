import { DAY_MS, type StoredUser } from "../store.ts";

const DAYS_TO_UNDO_A_WITHDRAWAL = 15;

/** When a pupil is erased without anyone asking: the sooner of retention after leaving, and withdrawn consent. */
export function erasureDate({ leftAt, consentWithdrawnAt }: StoredUser, retentionDays: number): Date | undefined {
  const after = (start: Date | undefined, days: number) => (start ? [start.getTime() + days * DAY_MS] : []);
  const dates = [...after(leftAt, retentionDays), ...after(consentWithdrawnAt, DAYS_TO_UNDO_A_WITHDRAWAL)];
  return dates.length > 0 ? new Date(Math.min(...dates)) : undefined;
}
