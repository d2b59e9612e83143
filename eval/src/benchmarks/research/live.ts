import { endConversation } from "#contracts/conversation";
import { newStudy } from "../../research/dialogue.ts";
import { subscriber } from "../../research/subscriber.ts";
import { defineBenchmark } from "../../runner/benchmark.ts";
import { percentile } from "../../runner/statistics.ts";
import { researchScene } from "./scene.ts";

const SUBSCRIBERS = 200;
const STUDIES = 20;
const REPORTS = 10;

export default defineBenchmark({
  summary:
    "from a conversation's end to its report at each of 200 gRPC subscribers; the model is simulated and instant",
  async run(workbench) {
    const { port, school, pupil, converse } = await researchScene(workbench);
    const streams: ReturnType<typeof subscriber>[] = [];
    for (let n = 0; n < STUDIES; n++) {
      const { token } = await newStudy(school);
      const opened = Array.from({ length: SUBSCRIBERS / STUDIES }, () => subscriber(port, token));
      await Promise.all(opened.map((stream) => stream.next()));
      streams.push(...opened);
    }

    const times: number[] = [];
    for (let n = 0; n < REPORTS; n++) {
      const id = await converse();
      const endedAt = performance.now();
      const arrivals = streams.map(async (stream) => {
        if ((await stream.next()).value?.entry.case === "report") times.push(performance.now() - endedAt);
      });
      await Promise.all([pupil.call(endConversation, { id }), ...arrivals]);
    }
    await Promise.all(streams.map((stream) => stream.return(undefined)));
    return [
      {
        subscribers: SUBSCRIBERS,
        studies: STUDIES,
        reports: REPORTS,
        delivered: times.length,
        "p50 ms": percentile(times, 50),
        "p99 ms": percentile(times, 99),
        "max ms": Math.max(...times),
      },
    ];
  },
});
