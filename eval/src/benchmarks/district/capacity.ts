import { defineBenchmark } from "../../runner/benchmark.ts";
import { percentile } from "../../runner/statistics.ts";
import { enrol, writeSteadily } from "./pupils.ts";
import { startRig } from "./rig.ts";

export default defineBenchmark({
  summary: "pupils who write every 20 s, on simulated 910Bs; --with pupils=27 (a replica), replicas=2, rounds=5",
  async run(workbench) {
    const { pupils = "27", replicas = "2", rounds = "5" } = workbench.options.with ?? {};
    const rig = await startRig(workbench, Number(replicas));
    const timings = await writeSteadily(await enrol(rig, 1, Number(pupils) * Number(replicas)), Number(rounds));
    const ms = timings.flat().map(({ firstSentenceMs }) => firstSentenceMs);
    return [
      {
        replicas,
        "pupils a replica": pupils,
        turns: ms.length,
        prepared: ms.filter((each) => each === Infinity).length,
        "first sentence, p50 ms": percentile(ms, 50),
        "p95 ms": percentile(ms, 95),
      },
    ];
  },
});
