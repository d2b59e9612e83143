import { range } from "es-toolkit";
import { defineBenchmark } from "../../runner/benchmark.ts";
import { percentile } from "../../runner/statistics.ts";
import { type Asking, ask, type Front, type Timed } from "./client.ts";
import { litellm, portkey, vllmRouter } from "./peers.ts";
import { proxyProcess, replicaProcess } from "./servers.ts";

const CLIENTS = 32;
const ROUNDS = 3;
const BURST_MS = 1_000;
const REPLY = "你打算从哪里开始想？先说说你的第一步吧。";

const messages = [
  { role: "system", content: "题".repeat(700) },
  { role: "user", content: "问".repeat(100) },
];

/** Keeps some clients busy for a while, each sending its next request as soon as it has its answer. */
async function burst(front: Front, asking: Asking, clients: number) {
  const startedAt = performance.now();
  const answers: Timed[] = [];
  await Promise.all(
    range(clients).map(async (client) => {
      do answers.push(await ask(front, { ...asking, session: `pupil-${client}` }));
      while (performance.now() - startedAt < BURST_MS);
    }),
  );
  return { answers, perSecond: (1000 * answers.filter((a) => a.isWhole).length) / (performance.now() - startedAt) };
}

export default defineBenchmark({
  summary: "what a proxy adds to an instant simulated replica (--with portkey=… litellm=… vllm-router=…)",
  async run(workbench) {
    const urls = await replicaProcess(workbench, 1, { reply: REPLY });
    const [url = ""] = urls;
    const [qifa, ...peers] = await Promise.all([
      // The peers have no limit on a replica either.
      proxyProcess(workbench, urls, { MODEL_SLOTS: String(2 * CLIENTS) }),
      portkey(workbench, url),
      litellm(workbench, url),
      vllmRouter(workbench, urls, "round_robin"),
    ]);
    const fronts = { direct: { url }, Qifa: qifa.front, Portkey: peers[0], LiteLLM: peers[1], "vllm-router": peers[2] };
    const runs = [false, true].flatMap((stream) =>
      Object.entries(fronts).flatMap(([name, front]) =>
        front ? [{ name, front, stream, alone: [] as Timed[], together: [] as Timed[], rates: [] as number[] }] : [],
      ),
    );

    for (const { front, stream } of runs) await burst(front, { messages, stream }, CLIENTS);
    // Taking turns spreads any other load on the machine over all of them.
    for (let round = 0; round < ROUNDS; round++) {
      for (const run of runs) {
        const asking = { messages, stream: run.stream };
        const { answers, perSecond } = await burst(run.front, asking, CLIENTS);
        run.together.push(...answers);
        run.rates.push(perSecond);
        run.alone.push(...(await burst(run.front, asking, 1)).answers);
      }
    }

    const median = (answers: Timed[], of: "totalMs" | "firstTokenMs") =>
      percentile(
        answers.map((a) => a[of]),
        50,
      );
    return runs.map(({ name, stream, alone, together, rates }) => {
      const direct = runs.find((run) => run.name === "direct" && run.stream === stream)?.alone ?? [];
      return {
        through: name,
        streaming: stream ? "yes" : "no",
        n: alone.length,
        "p50 ms": median(alone, "totalMs"),
        "added ms": median(alone, "totalMs") - median(direct, "totalMs"),
        "added to first token ms": median(alone, "firstTokenMs") - median(direct, "firstTokenMs"),
        [`requests/s, ${CLIENTS} clients`]: Math.round(percentile(rates, 50)),
        failed: [...alone, ...together].filter(({ isWhole }) => !isWhole).length,
      };
    });
  },
});
