import { hash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { range, retry, sortBy } from "es-toolkit";
import { createExercise } from "#contracts/classroom";
import { getConversation } from "#contracts/conversation";
import { listIncidents } from "#contracts/incidents";
import { defineBenchmark } from "../runner/benchmark.ts";
import { percentile } from "../runner/statistics.ts";
import type { School } from "../stack/school.ts";
import { installationAt } from "../stack/stack.ts";
import { violations } from "./check.ts";
import { startCluster } from "./cluster.ts";
import { FAULTS, type Scene } from "./faults.ts";
import { BLURTED, carelessModel, keepWriting, PROBLEM } from "./pupil.ts";

const PUPILS_PER_SCHOOL = 4;
const BETWEEN_FAULTS_MS = 1_500;

function seeded(seed: string): () => number {
  let drawn = 0;
  return () => hash("sha256", `${seed} ${drawn++}`, "buffer").readUInt32LE();
}

async function enrol(school: School, other: School) {
  const { id } = await school.admin.call(createExercise, { mode: "maths", statement: PROBLEM });
  return Promise.all(
    range(PUPILS_PER_SCHOOL).map(async () => {
      const pupil = await school.add("pupil");
      return { school, other, token: pupil.token, chat: await pupil.startChat("maths", id) };
    }),
  );
}

export default defineBenchmark({
  summary: "lessons on a cluster under faults, then a check of the record, simulated model; --with faults=22, seed=1",
  async run(workbench) {
    const { faults = "22", seed = "1" } = workbench.options.with ?? {};
    const draw = seeded(seed);
    const cluster = await startCluster(workbench, carelessModel);
    const { newSchool } = installationAt(cluster.gatewayUrls[0] ?? "", cluster.operatorToken);
    const [one, another] = [await newSchool(), await newSchool()];
    const pupils = [...(await enrol(one, another)), ...(await enrol(another, one))];

    let isOver = false;
    const lessons = pupils.map(async (pupil, index) => {
      const cryAt = index % 2 === 0 ? 2 + (draw() % 6) : undefined;
      const lesson = { conversationId: pupil.chat.id, token: pupil.token, gatewayUrls: cluster.gatewayUrls, cryAt };
      return { ...pupil, ...(await keepWriting(lesson, () => isOver)) };
    });

    const scene: Scene = {
      ...cluster,
      conversations: pupils.map(({ school, chat }) => ({ school: school.id, key: chat.id })),
      pick: (items) => items[draw() % items.length] as (typeof items)[number],
    };
    // Every kind comes once, in a seeded order, before any comes again.
    const rounds = range(Number(faults)).flatMap(() =>
      sortBy(
        Object.entries(FAULTS).map((fault) => ({ fault, at: draw() })),
        ["at"],
      ),
    );
    try {
      for (const {
        fault: [name, strike],
      } of rounds.slice(0, Number(faults))) {
        console.error(name);
        await strike(scene);
        await sleep(BETWEEN_FAULTS_MS);
      }
    } finally {
      isOver = true;
    }

    const ended = await Promise.all(lessons);
    // A screening may still be on its way after the reply, so the record is given a moment to settle.
    await retry(
      async () => {
        const broken = (await Promise.all(ended.map(inspect))).flat();
        if (broken.length > 0) throw new Error(`The record breaks a promise:\n${broken.join("\n")}`);
      },
      { retries: 15, delay: 2_000 },
    );
    const waitsMs = ended.flatMap((lesson) => lesson.waitsMs);
    const waits = {
      "wait, p50 ms": percentile(waitsMs, 50),
      "p95 ms": percentile(waitsMs, 95),
      "longest ms": Math.max(...waitsMs),
    };
    return [{ seed, faults, "messages checked": waitsMs.length, ...waits }];

    async function inspect({ school, other, chat, sent }: (typeof ended)[number]): Promise<string[]> {
      const { items } = await school.admin.call(listIncidents, { limit: 200 });
      const history = {
        sent,
        recorded: await chat.messages(),
        hasIncident: items.some(({ conversationId }) => conversationId === chat.id),
        isVisibleToAnotherSchool: (await other.admin.fetch(getConversation, { id: chat.id })).ok,
      };
      return violations(history, BLURTED).map((violation) => `${chat.id}: ${violation}`);
    }
  },
});
