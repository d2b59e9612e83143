import { range, retry } from "es-toolkit";
import { createExercise } from "#contracts/classroom";
import { newStudy } from "../../research/dialogue.ts";
import { installationAt } from "../../stack/stack.ts";
import type { Cluster } from "../cluster/cluster.ts";
import { seeded } from "../dice.ts";
import type { Delivery, Lesson } from "../history.ts";
import { type Insist, insisting } from "./gateways.ts";
import { takeLesson } from "./pupil.ts";
import { followStudy } from "./researcher.ts";
import { PLAIN_CRY, PROBLEM, VEILED_CRY } from "./script.ts";

/** A report names nobody, so it is traced to its lesson by the pupil's age and the time of the first message. */
const AGES = range(12, 16);
const LAST_WORDS = [undefined, PLAIN_CRY, undefined, VEILED_CRY];

/** A school whose pupils take one lesson after another, while a researcher follows their reports. */
export interface BusySchool {
  id: string;
  slug: string;
  asAdmin: Insist;
  asStudy: Insist;
  lessons: Lesson[];
  waitsMs: number[];
  received: Delivery[];
  /** Lets the pupils finish the lessons that they are in. */
  dismiss(): Promise<unknown>;
}

async function enrol({ gatewayUrls, operatorToken }: Cluster) {
  const school = await installationAt(gatewayUrls[0] ?? "", operatorToken).newSchool();
  const exercise = await school.admin.call(createExercise, { mode: "maths", statement: PROBLEM });
  const pupils = await Promise.all(
    AGES.map(async (age) => ({ age, ...(await school.add("pupil", { age, researchConsent: true })) })),
  );
  return { school, exercise, pupils, study: await newStudy(school) };
}

export async function openSchool(
  cluster: Cluster,
  name: string,
  seed: string,
  giveUp: AbortSignal,
): Promise<BusySchool> {
  // On a busy machine, a cluster that has only just started may let a request time out.
  const { school, exercise, pupils, study } = await retry(() => enrol(cluster), { retries: 10, delay: 1_000 });
  const as = (token: string) => insisting(cluster.gatewayUrls, token, giveUp);
  const lessons: Lesson[] = [];
  const waitsMs: number[] = [];
  const received: Delivery[] = [];
  void followStudy(as(study.token), received);

  let isDismissed = false;
  const attending = Promise.allSettled(
    pupils.map(async ({ age, token }, seat) => {
      const pupil = {
        age,
        schoolName: name,
        exerciseId: exercise.id,
        insist: as(token),
        dice: seeded(`${seed} ${name} ${age}`),
        onLesson: (lesson: Lesson) => lessons.push(lesson),
        onAnswered: (waitMs: number) => waitsMs.push(waitMs),
      };
      for (let count = seat; !isDismissed; count++) await takeLesson(pupil, LAST_WORDS[count % LAST_WORDS.length]);
    }),
  );

  return {
    id: school.id,
    slug: school.slug,
    asAdmin: as(school.admin.token),
    asStudy: as(study.token),
    lessons,
    waitsMs,
    received,
    dismiss() {
      isDismissed = true;
      return attending;
    },
  };
}
