import { QifaError } from "#contracts";
import { findPeople } from "#contracts/people";
import { isPrimary, type TalkTime } from "#contracts/philosophy";
import { getSchool } from "#contracts/schools";
import type { Context } from "#service-kit";
import { LIGHT, type Store } from "../store.ts";
import { minutesUsed } from "./time-used.ts";

// Enough for any day, the one on which the clocks go back included.
const DAY_MS = 25 * 3_600_000;
const CARE_MS = 3_600_000;

export async function talkTimeOf(store: Store, dailyMinutes: number, context: Context): Promise<TalkTime> {
  const { school } = context;
  const { userId, roles } = context.user;
  if (!roles.includes("pupil")) return { state: "free" };
  const [pupil] = (await context.call(findPeople, { ids: [userId] })).items;
  if (pupil && !isPrimary(pupil)) return { state: "free" };

  const now = new Date();
  const [period, turns, { timeZone }] = await Promise.all([
    store.periods.findOne(
      { _id: { $in: [userId, pupil?.classId ?? userId] }, school, closesAt: { $gt: now } },
      { sort: { closesAt: -1 } },
    ),
    store.turns
      .find({ "speaker.userId": userId, mode: "philosophy", createdAt: { $gt: new Date(Number(now) - DAY_MS) } })
      .sort({ createdAt: 1 })
      .project<{ createdAt: Date }>({ createdAt: 1 })
      .toArray(),
    context.call(getSchool, {}),
  ]);
  const sentAt = turns.map(({ createdAt }) => createdAt);
  const leftToday = dailyMinutes - minutesUsed(sentAt, now, timeZone);
  if (leftToday <= 0) return { state: "used-up" };
  if (!period) return { state: "closed" };
  const leftOfPeriod = (Number(period.closesAt) - Number(now)) / 60_000;
  return { state: "open", minutesLeft: Math.ceil(Math.min(leftToday, leftOfPeriod)) };
}

/** A message sent again only replays its reply, and a child whom safety has asked "are you safe?" must be able to say. */
async function isOwedAnAnswer(store: Store, conversationId: string, key: string): Promise<boolean> {
  if (await store.turns.findOne({ conversationId, key }, LIGHT)) return true;
  const last = await store.turns.findOne({ conversationId }, { ...LIGHT, sort: { number: -1 } });
  return last?.answeredAs !== undefined && Date.now() - Number(last.createdAt) < CARE_MS;
}

/** Why a philosophy message may not be sent now, if it may not. */
export async function closedLesson(
  store: Store,
  dailyMinutes: number,
  { conversationId, key }: { conversationId: string; key: string },
  context: Context,
): Promise<QifaError | undefined> {
  const { state } = await talkTimeOf(store, dailyMinutes, context);
  if (state === "free" || state === "open" || (await isOwedAnAnswer(store, conversationId, key))) return undefined;
  return new QifaError(
    "lesson_closed",
    state === "used-up"
      ? `This pupil has used today's ${dailyMinutes} minutes of philosophy (QIFA_TALK_MINUTES_PER_DAY). They start afresh at midnight, school time.`
      : "A primary pupil talks philosophy only while a talk period is open. The pupil's teacher or guardian, or the " +
          `school's admin, opens one on their home page, or with POST /api/talk-periods {"pupilId": "${context.user.userId}"} ` +
          '({"classId": …} for a whole class). Then send this message again.',
  );
}
