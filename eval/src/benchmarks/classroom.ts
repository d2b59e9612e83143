import { setTimeout as sleep } from "node:timers/promises";
import { chunk, range } from "es-toolkit";
import { MongoClient } from "mongodb";
import { createAssignment, handIn, listAssignments } from "#contracts/assignments";
import { createExercises, readWorksheet } from "#contracts/classroom";
import { followLesson, getClassInsight, getPupilResults, getReview, listStuck } from "#contracts/insight";
import { confirmMarks, getMarkbook } from "#contracts/marks";
import { createClass } from "#contracts/people";
import { newId } from "#service-kit";
import { defineBenchmark } from "../runner/benchmark.ts";
import { percentile } from "../runner/statistics.ts";
import type { Person } from "../stack/school.ts";

const [PUPILS, EXERCISES, READS] = [45, 10, 20];
/** A turn is two messages. Four classes have had five turns on each of 278 exercises, set as 28 assignments. */
const [TURNS, CLASSES, EARLIER_EXERCISES, EARLIER_ASSIGNMENTS] = [250_000, 4, 278, 27];
const DAY_MS = 24 * 3_600_000;

const equation = (n: number) => `解方程 ${n + 2}x+${n + 5}=${(n + 2) * 6 + n + 5}`;

/** Three lines of working. A third of them go wrong, and each wrong one in its own way, so that no cache helps. */
function working(n: number, pupil: number): string {
  const [factor, product] = [n + 2, (n + 2) * 6 + ((n + pupil) % 3 === 0 ? pupil + 1 : 0)];
  const root = product % factor === 0 ? product / factor : `${product}/${factor}`;
  return `${factor}x+${n + 5 + pupil}=${factor * 6 + n + 5 + pupil}\n${factor}x=${product}\nx=${root}`;
}

async function timed(task: () => Promise<unknown>): Promise<number> {
  const startedAt = performance.now();
  await task();
  return performance.now() - startedAt;
}

type Row = { _id: string } & Record<string, unknown>;

/** Copies one real turn, its progress and one real assignment into a school year's worth, straight into MongoDB. */
async function growSchool(mongo: MongoClient, pupils: Person[], exerciseIds: string[]): Promise<void> {
  const rowsOf = (service: string, name: string) => mongo.db(`qifa_${service}`).collection<Row>(name);
  const [turns, progress] = [rowsOf("memory", "turns"), rowsOf("classroom", "progress")];
  const [assignments, submissions] = [rowsOf("classroom", "assignments"), rowsOf("classroom", "submissions")];
  const [turn, lesson, assignment, work] = await Promise.all([
    turns.findOne({}, { projection: { workings: 0, lesson: 0, outbox: 0 } }),
    progress.findOne({ latest: { $exists: true } }),
    assignments.findOne(),
    submissions.find().toArray(),
  ]);
  if (!turn || !lesson || !assignment) throw new Error("There is nothing to copy");

  for (const batch of chunk(range(TURNS), 10_000)) {
    const copies = batch.map((n) => ({ ...turn, _id: `old:${n}`, conversationId: `old-${n}`, owed: [] }));
    await turns.insertMany(copies);
  }
  const userIds = range(PUPILS * CLASSES).map((n) => pupils[n]?.id ?? `pupil-${n}`);
  for (const [n, exerciseId] of exerciseIds.entries()) {
    const at = new Date(Date.now() - (n + 1) * DAY_MS);
    const past = {
      touchedAt: at,
      latest: { ...(lesson.latest as object), at },
      mark: { at, confirmedAt: at, share: n % 3 ? 1 : 0.5 },
    };
    const ids = (userId: string) => ({ _id: `${userId}:${exerciseId}`, userId, exerciseId, problemId: exerciseId });
    await progress.insertMany(userIds.map((userId) => ({ ...lesson, ...past, ...ids(userId) })));
  }
  for (const assignmentId of range(EARLIER_ASSIGNMENTS).map(newId)) {
    await assignments.insertOne({ ...assignment, _id: assignmentId });
    await submissions.insertMany(work.map((one) => ({ ...one, _id: `${one.userId}:${assignmentId}`, assignmentId })));
  }
}

export default defineBenchmark({
  summary: "marking a class's 45 × 10 worked answers, then its pages in a school with 500,000 stored messages",
  async run(workbench) {
    const stack = await workbench.stack();
    const school = await stack.newSchool();
    const teacher = await school.add("teacher");
    const { id: classId } = await school.admin.call(createClass, { name: "七年级1班", teacherIds: [teacher.id] });
    const pupils: Person[] = [];
    for (const _ of range(PUPILS)) pupils.push(await school.add("pupil", { classId }));
    const [pupil = teacher] = pupils;

    const worksheet = (count: number, from = 0) =>
      range(count)
        .map((n) => `${n + 1}. ${equation(from + n)}`)
        .join("\n");
    const { drafts } = await teacher.call(readWorksheet, { text: worksheet(EXERCISES) });
    const { ids } = await teacher.call(createExercises, { exercises: drafts.map(({ exercise }) => exercise) });
    const terms = { title: "方程", dueAt: "2999-01-01T00:00:00Z", classIds: [classId], exerciseIds: ids };
    const { id } = await teacher.call(createAssignment, terms);

    const once = {
      "read a worksheet of 200": () => teacher.call(readWorksheet, { text: worksheet(200, EXERCISES) }),
      async "hand in and mark 45 × 10"() {
        const answersOf = (at: number) => ids.map((exerciseId, n) => ({ exerciseId, text: working(n, at) }));
        await Promise.all(pupils.map((one, at) => one.call(handIn, { id, answers: answersOf(at) })));
        for (;;) {
          const { work } = await teacher.call(getMarkbook, { id });
          const marks = work.flatMap(({ answers }) => answers.map(({ mark }) => mark));
          if (marks.every(({ by }) => by === "sympy")) return;
          if (!marks.some(({ status }) => status === "marking")) throw new Error("An answer was left undecided");
          await sleep(200);
        }
      },
      "confirm 450 marks": () => {
        const marks = pupils.flatMap(({ id: pupilId }) =>
          ids.map((exerciseId) => ({ pupilId, exerciseId, revision: 1, score: 5 })),
        );
        return teacher.call(confirmMarks, { id, marks });
      },
    };
    const rows = [];
    for (const [task, run] of Object.entries(once)) {
      const ms = await timed(run);
      rows.push({ task, n: 1, "p50 ms": ms, "p95 ms": ms });
    }

    await (await pupil.startChat("maths", ids[0])).say(working(0, 0));
    const earlier = [];
    for (const batch of chunk(range(EARLIER_EXERCISES), 200)) {
      const exercises = batch.map((n) => ({ mode: "maths" as const, statement: equation(n) }));
      earlier.push(...(await teacher.call(createExercises, { exercises })).ids);
    }
    const mongo = new MongoClient(stack.settings.MONGODB_URL);
    workbench.afterwards(() => mongo.close());
    await growSchool(mongo, pupils, earlier);

    const pages = {
      assignments: () => teacher.call(listAssignments, { limit: 20 }),
      markbook: () => teacher.call(getMarkbook, { id }),
      review: () => teacher.call(getReview, { id }),
      stuck: () => teacher.call(listStuck, {}),
      async "live view"() {
        for await (const _ of teacher.events(followLesson, { id: classId })) break;
      },
      "class insight": () => teacher.call(getClassInsight, { id: classId }),
      "a pupil's results": () => teacher.call(getPupilResults, { id: pupil.id }),
    };
    for (const [task, read] of Object.entries(pages)) {
      const times = [];
      for (const _ of range(READS)) times.push(await timed(read));
      rows.push({ task, n: READS, "p50 ms": percentile(times, 50), "p95 ms": percentile(times, 95) });
    }
    return rows;
  },
});
