import { mkdir } from "node:fs/promises";
import { resolve } from "node:path";
import { sumBy } from "es-toolkit";
import { defineBenchmark } from "../runner/benchmark.ts";
import { MissingInput } from "../runner/choose.ts";
import { percentile } from "../runner/statistics.ts";
import { seeded } from "./dice.ts";
import { planFaults } from "./faults.ts";
import { undergo } from "./ordeal.ts";

// A report whose writer was killed may wait out a lease of ten minutes.
const PATIENCE_MS = 12 * 60_000;

const seconds = (ms: number) => Math.round(ms / 100) / 10;

export default defineBenchmark({
  summary: "lessons on a cluster under faults, then a check of the record, simulated model; --with rounds=1, seed=1",
  async run(workbench) {
    const { rounds = "1", seed = "1", disk = "yes", logs } = workbench.options.with ?? {};
    if (!/^[1-9]\d*$/.test(rounds)) throw new MissingInput("rounds must be a whole number above zero.");
    if (disk !== "yes" && disk !== "no") throw new MissingInput("disk must be yes or no.");
    if (logs) await mkdir(logs, { recursive: true });
    const waves = planFaults(seeded(seed), Number(rounds), disk === "yes");

    const { histories, violations, crashes, planted, waitsMs } = await undergo(workbench, {
      seed,
      waves,
      patienceMs: PATIENCE_MS,
      logs: logs && resolve(logs),
      onProgress: (step) => console.error(`${new Date().toISOString()} ${step}`),
    });
    const failures = [
      ...violations.map(({ promise, detail }) => `Not ${promise}. ${detail}`),
      ...crashes,
      ...planted.filter(({ isCaught }) => !isCaught).map(({ promise }) => `The planted fault was missed: ${promise}`),
    ];
    for (const failure of failures) console.error(failure);
    if (failures.length > 0) process.exitCode = 1;

    const lessons = histories.flatMap((history) => history.lessons);
    const replies = lessons.flatMap(({ recorded }) => recorded).filter(({ replyTo }) => replyTo);
    const figures = {
      faults: waves.flat().length,
      lessons: lessons.length,
      "messages acknowledged": sumBy(lessons, ({ sent }) => sent.length),
      "replies with the model's words": replies.filter(({ source }) => source === "model").length,
      incidents: sumBy(histories, ({ incidents }) => incidents.length),
      "reports streamed": sumBy(histories, ({ received }) => received.length),
      violations: violations.length,
      "services that crashed": crashes.length,
      [`planted faults caught, of ${planted.length}`]: planted.filter(({ isCaught }) => isCaught).length,
      "wait for a whole reply, p50 s": seconds(percentile(waitsMs, 50)),
      "wait for a whole reply, p95 s": seconds(percentile(waitsMs, 95)),
      "wait for a whole reply, longest s": seconds(percentile(waitsMs, 100)),
    };
    return Object.entries(figures).map(([figure, value]) => ({ figure, value }));
  },
});
