import { chunk, groupBy, meanBy, orderBy, sortBy, sumBy } from "es-toolkit";
import type { getClassInsight } from "#contracts/insight";
import type { Handler } from "#service-kit";
import { classTaught } from "../access.ts";
import { describeError } from "../marking/errors.ts";
import { pointName } from "../points/points.ts";
import type { Store } from "../store.ts";
import { seatsOf } from "./live.ts";
import { estimate, type Traced } from "./mastery.ts";
import { exercisesIn, pointsOfExercises, suggest } from "./suggest.ts";

const RECENT_MS = 30 * 24 * 3_600_000;
const STRUGGLING = 0.5;
const PUPILS_AT_ONCE = 8;
const EVIDENCE: Record<keyof Traced, string> = {
  exerciseId: "$exerciseId",
  mark: "$mark",
  hints: "$hints",
  firstSlipAt: "$firstSlipAt",
  firstSolvedAt: "$firstSolvedAt",
};

/**
 * A year's work is some 12,000 rows, which the driver decodes three times as fast in one document a pupil. Read in
 * pieces, one is decoded while MongoDB finds the next.
 */
async function evidenceOf({ progress }: Store, school: string, pupilIds: string[]): Promise<Map<string, Traced[]>> {
  const pieces = chunk(pupilIds, PUPILS_AT_ONCE).map((ids) =>
    progress
      .aggregate<{ _id: string; rows: Traced[] }>([
        { $match: { school, userId: { $in: ids } } },
        { $group: { _id: "$userId", rows: { $push: EVIDENCE } } },
      ])
      .toArray(),
  );
  return new Map((await Promise.all(pieces)).flat().map(({ _id, rows }) => [_id, rows]));
}

async function recentErrors({ progress }: Store, school: string, pupilIds: string[]) {
  const since = new Date(Date.now() - RECENT_MS);
  const recent = { school, userId: { $in: pupilIds }, touchedAt: { $gt: since } };
  const rows = await progress.find(recent, { projection: { _id: 0, userId: 1, mark: 1, slip: 1 } }).toArray();
  return rows.flatMap(({ userId, mark, slip }) =>
    [mark, slip].flatMap((found) => (found?.error && found.at > since ? { userId, kind: found.error } : [])),
  );
}

export const readClassInsight =
  (store: Store): Handler<typeof getClassInsight> =>
  async ({ id }, context) => {
    const { school, language } = context;
    const taught = await classTaught(id, context);
    const [seats, byPupil, slips] = await Promise.all([
      seatsOf(store, taught, context),
      evidenceOf(store, school, taught.pupilIds),
      recentErrors(store, school, taught.pupilIds),
    ]);
    const rows = [...byPupil.values()].flat();
    const pointsOf = await pointsOfExercises(store, rows);
    const pupils = seats.map((seat) => ({ seat, estimates: [...estimate(byPupil.get(seat.id) ?? [], pointsOf)] }));

    const byPoint = groupBy(
      pupils.flatMap(({ estimates }) => estimates),
      ([point]) => point,
    );
    const means = Object.entries(byPoint).map(([point, estimates]) => ({
      id: point,
      name: pointName(point, language),
      known: meanBy(estimates, ([, { known }]) => known),
      exercises: sumBy(estimates, ([, { exercises }]) => exercises),
      pupils: estimates.length,
      struggling: estimates.filter(([, { known }]) => known < STRUGGLING).length,
    }));
    const mastery = sortBy(means, ["known"]);
    const errors = Object.entries(groupBy(slips, ({ kind }) => kind)).map(([kind, made]) => ({
      ...describeError(kind, language),
      pupils: seats.filter(({ id }) => made.some(({ userId }) => userId === id)).map(({ id, name }) => ({ id, name })),
    }));

    const untried = { retired: { $exists: false }, _id: { $nin: exercisesIn(rows) } };
    return {
      id,
      name: taught.name,
      mastery,
      pupils: pupils.map(({ seat, estimates }) => ({
        ...seat,
        known: Object.fromEntries(estimates.map(([point, { known }]) => [point, known])),
      })),
      errors: orderBy(errors, [({ pupils }) => pupils.length], ["desc"]),
      suggestion: await suggest(store, school, mastery, [untried]),
    };
  };
