import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { sumBy } from "es-toolkit";
import type { Workbench } from "../runner/workbench.ts";
import { type PromiseName, type Violation, violations } from "./check.ts";
import { startCluster } from "./cluster/cluster.ts";
import { seeded } from "./dice.ts";
import { diskFilled, type Scene, type Wave } from "./faults.ts";
import type { History } from "./history.ts";
import { type BusySchool, openSchool } from "./load/school.ts";
import { carelessModel, SCHOOL_NAMES } from "./load/script.ts";
import { plantFaults } from "./plant.ts";
import { readHistory } from "./read-history.ts";

const REPLIES_BETWEEN_WAVES = 8;

interface Ordeal {
  seed: string;
  waves: Wave[];
  /** The longest that anything is waited for. It bounds a run that has gone wrong, and is no part of a sound one. */
  patienceMs: number;
  logs?: string;
  onProgress?(step: string): void;
}

interface Outcome {
  histories: History[];
  violations: Violation[];
  /** How services ended when no fault had ended them. */
  crashes: string[];
  /** Whether the checker found the fault that was afterwards planted against each promise. */
  planted: { promise: PromiseName; isCaught: boolean }[];
  waitsMs: number[];
}

/** Says whether the condition came to hold. */
async function eventually(
  holds: () => boolean | Promise<boolean>,
  everyMs: number,
  patienceMs: number,
): Promise<boolean> {
  const giveUpAt = Date.now() + patienceMs;
  while (!(await holds())) {
    if (Date.now() > giveUpAt) return false;
    await sleep(everyMs);
  }
  return true;
}

/** Runs two schools' lessons on a cluster while the waves strike it, and then checks what became of them. */
export async function undergo(workbench: Workbench, ordeal: Ordeal): Promise<Outcome> {
  const { seed, waves, patienceMs, logs, onProgress } = ordeal;
  const mixed: Violation[] = [];
  const script = carelessModel((prompt) => mixed.push({ promise: "separate", detail: `one prompt: ${prompt}` }));
  const cluster = await startCluster(workbench, { script, logs, hasSmallDisk: waves.flat().includes(diskFilled) });

  const end = new AbortController();
  setMaxListeners(0, end.signal);
  workbench.afterwards(() => end.abort());
  const schools = await Promise.all(SCHOOL_NAMES.map((name) => openSchool(cluster, name, seed, end.signal)));
  const [one, another] = schools as [BusySchool, BusySchool];

  await strike({ ...cluster, conversations: () => schools.flatMap(latestConversations) }, schools, ordeal);
  onProgress?.("the last lessons");
  await Promise.race([
    Promise.all(schools.map((school) => school.dismiss())),
    sleep(patienceMs, undefined, { ref: false }),
  ]);

  onProgress?.("the check");
  setTimeout(() => end.abort(), 2 * patienceMs).unref();
  const readHistories = () => Promise.all([readHistory(one, another), readHistory(another, one)]);
  // A second screening or a report may still be owed, so only what is broken for good counts.
  let histories: History[] = [];
  await eventually(
    async () => {
      histories = await readHistories();
      return histories.flatMap(violations).length === 0;
    },
    2_000,
    patienceMs,
  );

  const plants = await plantFaults(cluster.mongo.url, one, another);
  const found = (await readHistories()).flatMap(violations);
  return {
    histories,
    violations: [...histories.flatMap(violations), ...mixed],
    crashes: Object.values(cluster.services)
      .flat()
      .flatMap(({ crashes }) => crashes.map(({ message }) => message)),
    planted: plants.map(({ promise, lessonId }) => ({
      promise,
      isCaught: found.some((violation) => violation.promise === promise && violation.detail.startsWith(lessonId)),
    })),
    waitsMs: schools.flatMap(({ waitsMs }) => waitsMs),
  };
}

/** About one for each pupil. */
const latestConversations = ({ id: school, lessons }: BusySchool) =>
  lessons.slice(-4).map(({ id: key, sent }) => ({ school, key, turns: sent.length }));

/** Each wave waits for pupils to be answered again, so that it strikes a system at work. */
async function strike(scene: Scene, schools: BusySchool[], ordeal: Ordeal): Promise<void> {
  const { seed, waves, patienceMs, onProgress } = ordeal;
  const replies = () => sumBy(schools, ({ waitsMs }) => waitsMs.length);
  for (const [index, wave] of waves.entries()) {
    const enough = replies() + REPLIES_BETWEEN_WAVES;
    if (!(await eventually(() => replies() >= enough, 100, patienceMs)))
      throw new Error("The pupils are no longer answered.");
    onProgress?.(`wave ${index + 1} of ${waves.length}: ${wave.map(({ name }) => name).join(", ")}`);
    await Promise.all(wave.map((fault) => fault.strike(scene, seeded(`${seed} ${index} ${fault.name}`))));
  }
}
