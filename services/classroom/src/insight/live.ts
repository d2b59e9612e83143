import { setTimeout as sleep } from "node:timers/promises";
import { groupBy, isEqual } from "es-toolkit";
import { progressChanged } from "#contracts/events";
import { followLesson, listStuck, noteHelped, type Seat } from "#contracts/insight";
import type { SchoolClass } from "#contracts/people";
import { type Context, eachChange } from "#service-kit";
import { byName, classesTaught, classTaught, peopleAmong, pupilInCare } from "../access.ts";
import { briefsOf } from "../exercises/present.ts";
import { activityOf, needsHelp } from "../progress/activity.ts";
import { announceProgress } from "../progress/follow-turns.ts";
import { rowId, type Store } from "../store.ts";
import { exercisesIn } from "./suggest.ts";

const LESSON_MS = 2 * 3_600_000;
/** Long enough for Friday's homework to be seen on Monday, or after a short holiday. */
const STUCK_MS = 14 * 24 * 3_600_000;
const CALM_MS = 500;

const ago = (ms: number) => new Date(Date.now() - ms);

/** Each pupil with what they are stuck on in this lesson, or else with what they did last. */
export async function seatsOf(store: Store, { pupilIds }: SchoolClass, context: Context): Promise<Seat[]> {
  const { school, language } = context;
  const recent = { school, userId: { $in: pupilIds }, "latest.at": { $gt: ago(LESSON_MS) } };
  const [pupils, rows] = await Promise.all([
    peopleAmong(pupilIds, context),
    store.progress.find(recent, { sort: { "latest.at": -1 } }).toArray(),
  ]);
  const current = Object.values(groupBy(rows, ({ userId }) => userId)).flatMap(
    (own) => own.find(needsHelp) ?? own[0] ?? [],
  );
  const scene = { briefs: await briefsOf(store, school, exercisesIn(current)), language, now: new Date() };
  const activities = new Map(current.map((row) => [row.userId, activityOf(row, scene)]));
  return pupils
    .filter(({ disabled }) => !disabled)
    .sort(byName)
    .map(({ id, name }) => ({ id, name, activity: activities.get(id) }));
}

export function serveLiveView(store: Store): void {
  const { kit, progress } = store;

  kit.serveStream(followLesson, async function* ({ id }, context, signal) {
    let sent: unknown;
    for await (const _ of eachChange(kit, progressChanged, context.school, signal)) {
      const taught = await classTaught(id, context);
      const data = { className: taught.name, pupils: await seatsOf(store, taught, context) };
      if (!isEqual(data, sent)) yield { event: "lesson" as const, data };
      sent = data;
      // A busy school changes many times a second.
      await sleep(CALM_MS);
    }
  });

  kit.serve(listStuck, async (_, context) => {
    const { school, language } = context;
    const classes = await classesTaught(context);
    const classOf = new Map(classes.flatMap(({ name, pupilIds }) => pupilIds.map((id) => [id, name] as const)));
    const recent = { school, userId: { $in: [...classOf.keys()] }, "stuck.at": { $gt: ago(STUCK_MS) } };
    const found = await progress.find(recent, { sort: { "stuck.at": -1 }, hint: { "stuck.at": -1 } }).toArray();
    const rows = found.filter(needsHelp);
    const pupilIds = rows.map(({ userId }) => userId);
    const [pupils, briefs] = await Promise.all([
      peopleAmong(pupilIds, context),
      briefsOf(store, school, exercisesIn(rows)),
    ]);
    const names = new Map(pupils.map(({ id, name }) => [id, name]));
    const items = rows.flatMap((row) => {
      const { userId: id, problemId } = row;
      const [name, activity] = [names.get(id), activityOf(row, { briefs, language, now: new Date() })];
      return name && activity ? { id, name, className: classOf.get(id) ?? "", problemId, activity } : [];
    });
    return { items, nextCursor: null };
  });

  kit.serve(noteHelped, async ({ pupilId, problemId }, context) => {
    await pupilInCare(pupilId, context);
    await progress.updateOne({ _id: rowId(pupilId, problemId) }, { $max: { helpedAt: new Date() } });
    await announceProgress(store, context.school, pupilId);
    return {};
  });
}
