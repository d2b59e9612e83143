import { accepted, createApi } from "#client";
import { exportReports } from "#contracts/reports";
import { followResearch } from "#contracts/research";
import { newStudy, reported } from "../../research/dialogue.ts";
import { encodedStream, subscriber } from "../../research/subscriber.ts";
import { defineBenchmark } from "../../runner/benchmark.ts";
import { collectGarbage } from "../../runner/heap.ts";
import { copyReport } from "./copies.ts";
import { researchScene } from "./scene.ts";

const PUPILS = 100;
const TURNS = 4;
const SHORTEST_REPORT = 100;
const NEWLINE = 10;

function heldMegabytes(): number {
  collectGarbage();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 2 ** 20;
}

/** `arrivals` yields how many reports each piece held. */
async function timed(expected: number, arrivals: AsyncIterable<number>) {
  const startedAt = performance.now();
  const held: number[] = [];
  let reports = 0;
  for await (const count of arrivals) {
    reports += count;
    if (reports >= expected * (held.length === 0 ? 0.1 : 0.9) && held.length < 2) held.push(heldMegabytes());
  }
  const seconds = (performance.now() - startedAt) / 1000;
  const [early = 0, late = 0] = held;
  return { reports: Math.round(reports), "reports/s": reports / seconds, "MB at 10%": early, "MB at 90%": late };
}

export default defineBenchmark({
  summary: "replaying and exporting 100,000 reports of four turns (--with reports=N), beside a reader who has stalled",
  async run(workbench) {
    const total = Number(workbench.options.with?.reports ?? 100_000);
    const { port, stack, kit, school, pupil, converse } = await researchScene(workbench);
    await reported(school, pupil, await converse());
    const pupils = await Promise.all(
      Array.from({ length: PUPILS }, () => school.add("pupil", { researchConsent: true })),
    );
    await copyReport(
      kit.db.client.db("qifa_report"),
      total - 1,
      pupils.map(({ id }) => id),
    );
    const { id: studyId, token, researcher } = await newStudy(school);
    const stalled = subscriber(port, token);
    await stalled.next();
    workbench.afterwards(() => stalled.return(undefined));

    async function* overGrpc() {
      // The reader shares this thread with the services, so it counts messages and does not decode them.
      for await (const { length } of encodedStream(port, token, { replayOnly: true }))
        yield Number(length > SHORTEST_REPORT);
    }
    async function* overSse() {
      const events = createApi({ url: stack.url, token }).events(followResearch, { replayOnly: true });
      for await (const { event } of events) yield Number(event === "report");
    }
    async function* download(file: "reports.jsonl" | "turns.csv", linesEach: number) {
      const { body } = await accepted(await researcher.fetch(exportReports, { file, studyId }));
      for await (const bytes of body ?? []) {
        let lines = 0;
        for (let at = bytes.indexOf(NEWLINE); at >= 0; at = bytes.indexOf(NEWLINE, at + 1)) lines += 1;
        yield lines / linesEach;
      }
    }
    const ways = {
      "gRPC replay": overGrpc(),
      "SSE replay": overSse(),
      "reports.jsonl": download("reports.jsonl", 1),
      "turns.csv": download("turns.csv", TURNS),
    };
    const rows = [];
    for (const [way, arrivals] of Object.entries(ways)) rows.push({ way, ...(await timed(total, arrivals)) });
    return rows;
  },
});
