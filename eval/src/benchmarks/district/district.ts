import { defineBenchmark } from "../../runner/benchmark.ts";
import { percentile } from "../../runner/statistics.ts";
import { bareFirstSentenceMs } from "./bare-model.ts";
import { countUnanswered, enrol, WRITES_EVERY_MS, writeSteadily } from "./pupils.ts";
import { startRig } from "./rig.ts";

const PUPILS_PER_SCHOOL = 50;
// So many that the batch never slows decoding, and what is added is the platform's alone.
const AMPLE_SLOTS = 100_000;

export default defineBenchmark({
  summary: "what the platform adds with 50 pupils a school writing every 20 s, simulated; --with schools=20, rounds=5",
  async run(workbench) {
    const { schools = "20", rounds = "5" } = workbench.options.with ?? {};
    const rig = await startRig(workbench, 1, AMPLE_SLOTS);
    const pupils = await enrol(rig, Number(schools), PUPILS_PER_SCHOOL);

    const bare: Promise<number>[] = [];
    const memory: Promise<number>[] = [];
    const probes = [
      setInterval(() => bare.push(bareFirstSentenceMs(rig.replicaUrls[0] ?? "")), 1_000),
      setInterval(() => memory.push(rig.residentMb()), WRITES_EVERY_MS),
    ];
    const timings = await writeSteadily(pupils, Number(rounds));
    for (const probe of probes) clearInterval(probe);

    const modelMs = percentile(await Promise.all(bare), 50);
    const residentMb = await Promise.all(memory);
    const rows = timings.map((turns, round) => {
      const added = turns.map(({ firstSentenceMs }) => firstSentenceMs - modelMs);
      return {
        seconds: `to ${((round + 1) * WRITES_EVERY_MS) / 1000}`,
        turns: turns.length,
        failed: turns.filter(({ failed }) => failed).length,
        prepared: added.filter((ms) => ms === Infinity).length,
        "added, p50 ms": percentile(added, 50),
        "p95 ms": percentile(added, 95),
        "resident MB": residentMb[round],
      };
    });
    return [...rows, { seconds: "on record afterwards", failed: await countUnanswered(pupils) }];
  },
});
