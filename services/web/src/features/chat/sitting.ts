const MINUTE_MS = 60_000;

/** An unbroken stretch at the tutor, in milliseconds since the epoch. */
interface Sitting {
  since: number;
  lastSeen: number;
}

/** A quarter of an hour away is a real rest, and starts the count again. */
export function continueSitting(sitting: Sitting | null, now: number): Sitting {
  return { since: sitting && now - sitting.lastSeen < 15 * MINUTE_MS ? sitting.since : now, lastSeen: now };
}

export const isRestDue = ({ since, lastSeen }: Sitting) => lastSeen - since >= 120 * MINUTE_MS;
