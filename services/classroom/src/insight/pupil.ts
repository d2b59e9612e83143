import { orderBy, sortBy } from "es-toolkit";
import { recordAudit } from "#contracts/identity";
import { getPupilResults, parkExercise, removeFromNotebook } from "#contracts/insight";
import { pupilInCare } from "../access.ts";
import { homeworkOf, withheldFromCaller } from "../assignments/homework.ts";
import { briefsOf } from "../exercises/present.ts";
import { openTo, readableExercise } from "../exercises/read.ts";
import { describeError } from "../marking/errors.ts";
import { pointName } from "../points/points.ts";
import { activityOf } from "../progress/activity.ts";
import { troubleWith } from "../progress/notebook.ts";
import { noteParking } from "../progress/progress.ts";
import { rowId, type Store } from "../store.ts";
import { estimate } from "./mastery.ts";
import { exercisesIn, pointsOfExercises, suggest } from "./suggest.ts";

const [RECENT_LESSONS, RECENT_HOMEWORK, NOTEBOOK_ENTRIES] = [10, 50, 200];

export function servePupilInsight(store: Store): void {
  const { kit, progress } = store;

  kit.serve(getPupilResults, async ({ id }, context) => {
    const { school, language, user } = context;
    const pupil = await pupilInCare(id, context);
    const [rows, homework, withheld] = await Promise.all([
      progress.find({ school, userId: id }, { sort: { "latest.at": -1 } }).toArray(),
      homeworkOf(store, school, pupil, { limit: RECENT_HOMEWORK }),
      withheldFromCaller(id, context),
      id === user.userId || context.call(recordAudit, { actorId: user.userId, action: "results.read", subjectId: id }),
    ]);
    const shown = rows.filter(
      ({ latest, stuck }) => ![latest, stuck].some((moment) => moment && withheld?.includes(moment.conversationId)),
    );
    const lessons = shown.filter(({ latest }) => latest).slice(0, RECENT_LESSONS);
    const troubles = orderBy(
      shown.flatMap((row) => {
        const trouble = troubleWith(row);
        return trouble ? { ...trouble, row } : [];
      }),
      [({ corrected }) => Number(corrected), ({ at }) => at.getTime()],
      ["asc", "desc"],
    ).slice(0, NOTEBOOK_ENTRIES);
    const [briefs, pointsOf] = await Promise.all([
      briefsOf(store, school, exercisesIn([...lessons, ...troubles.map(({ row }) => row)])),
      pointsOfExercises(store, rows),
    ]);

    const estimates = [...estimate(rows, pointsOf)].map(([id, found]) => ({
      id,
      name: pointName(id, language),
      ...found,
    }));
    const mastery = sortBy(estimates, ["known"]);
    const untried = { ...openTo(pupil.classId ? [pupil.classId] : []), _id: { $nin: exercisesIn(rows) } };
    const toRetry = { _id: { $in: exercisesIn(troubles.filter(({ corrected }) => !corrected).map(({ row }) => row)) } };
    return {
      id,
      name: pupil.name,
      className: pupil.className,
      mastery,
      homework: homework.items,
      recent: lessons.flatMap((row) => activityOf(row, { briefs, language, now: new Date() }) ?? []),
      notebook: troubles.map(({ row: { problemId, latest }, at, error, ...trouble }) => ({
        ...trouble,
        problemId,
        exercise: briefs[problemId],
        conversationId: latest?.conversationId,
        error: error && describeError(error, language).name,
        at: at.toISOString(),
      })),
      suggestion: await suggest(store, school, mastery, [untried, toRetry]),
    };
  });

  kit.serve(parkExercise, async ({ id }, context) => {
    await readableExercise(store, id, context);
    const owner = { school: context.school, userId: context.user.userId, exerciseId: id };
    await progress.bulkWrite([noteParking(owner, new Date())]);
    return {};
  });

  kit.serve(removeFromNotebook, async ({ id }, { user }) => {
    await progress.updateOne({ _id: rowId(user.userId, id) }, { $max: { removedAt: new Date() } });
    return {};
  });
}
