// A longer silence is a break, not talk.
const LONGEST_PAUSE_MS = 2 * 60_000;

/** Minutes of talk on the school's present day, from the times of a pupil's messages, oldest first. */
export function minutesUsed(sentAt: Date[], now: Date, timeZone: string): number {
  const { format: dayOf } = new Intl.DateTimeFormat("en", { timeZone });
  const today = dayOf(now);
  const first = sentAt.findIndex((moment) => dayOf(moment) === today);
  const moments = first < 0 ? [] : sentAt.slice(first);
  const spans = moments.map((moment, at) => Number(moments[at + 1] ?? now) - Number(moment));
  return spans.reduce((sum, span) => sum + Math.min(span, LONGEST_PAUSE_MS), 0) / 60_000;
}
