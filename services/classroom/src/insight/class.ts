import { groupBy, meanBy, orderBy, sortBy, sumBy } from "es-toolkit";
import type { getClassInsight } from "#contracts/insight";
import type { Handler } from "#service-kit";
import { classTaught } from "../access.ts";
import { describeError } from "../marking/errors.ts";
import { pointName } from "../points/points.ts";
import type { Progress } from "../progress/progress.ts";
import type { Store } from "../store.ts";
import { seatsOf } from "./live.ts";
import { estimate } from "./mastery.ts";
import { exercisesIn, pointsOfExercises, suggest } from "./suggest.ts";

const RECENT_MS = 30 * 24 * 3_600_000;
const STRUGGLING = 0.5;
const EVIDENCE = {
  projection: { _id: 0, userId: 1, exerciseId: 1, mark: 1, slip: 1, hints: 1, firstSlipAt: 1, firstSolvedAt: 1 },
};

function recentErrors(rows: Progress[]): Set<string> {
  const since = new Date(Date.now() - RECENT_MS);
  const slips = rows.flatMap(({ mark, slip }) => [mark, slip]);
  return new Set(slips.flatMap((slip) => (slip?.error && slip.at > since ? slip.error : [])));
}

export const readClassInsight =
  (store: Store): Handler<typeof getClassInsight> =>
  async ({ id }, context) => {
    const { school, language } = context;
    const taught = await classTaught(id, context);
    const [seats, rows] = await Promise.all([
      seatsOf(store, taught, context),
      store.progress.find({ school, userId: { $in: taught.pupilIds } }, EVIDENCE).toArray(),
    ]);
    const pointsOf = await pointsOfExercises(store, rows);
    const byPupil = groupBy(rows, ({ userId }) => userId);
    const pupils = seats.map((seat) => {
      const own = byPupil[seat.id] ?? [];
      return { seat, estimates: [...estimate(own, pointsOf)], errors: [...recentErrors(own)] };
    });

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
    const errors = [...new Set(pupils.flatMap(({ errors }) => errors))].map((kind) => ({
      ...describeError(kind, language),
      pupils: pupils.filter(({ errors }) => errors.includes(kind)).map(({ seat: { id, name } }) => ({ id, name })),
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
