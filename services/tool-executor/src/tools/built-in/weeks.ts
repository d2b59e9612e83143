import { z } from "zod";

export const period = z.enum(["today", "yesterday", "this_week", "last_week", "this_month"]);

const DAY_MS = 86_400_000;

/** The date that a zone's calendar shows at a moment, as midnight UTC. */
const dateIn = (moment: Date, timeZone: string) => new Date(moment.toLocaleDateString("sv", { timeZone }));

const dayOf = (date: Date) => date.getTime() / DAY_MS;
// Weeks start on Monday, and day 0 was a Thursday.
const weekOf = (date: Date) => Math.floor((dayOf(date) + 3) / 7);

export function within(asked: z.infer<typeof period>, moment: Date, now: Date, timeZone: string): boolean {
  const [then, today] = [dateIn(moment, timeZone), dateIn(now, timeZone)];
  return {
    today: dayOf(then) === dayOf(today),
    yesterday: dayOf(then) === dayOf(today) - 1,
    this_week: weekOf(then) === weekOf(today),
    last_week: weekOf(then) === weekOf(today) - 1,
    this_month: then.toISOString().slice(0, 7) === today.toISOString().slice(0, 7),
  }[asked];
}
