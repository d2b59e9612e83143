import { setTimeout as sleep } from "node:timers/promises";
import { range, sumBy } from "es-toolkit";
import { chat, listReplicas } from "#contracts/inference";
import { defineBenchmark } from "../../runner/benchmark.ts";
import { collectGarbage } from "../../runner/heap.ts";
import { serviceCaller } from "../../stack/caller.ts";
import { ask } from "./client.ts";
import { freePort, urlAt } from "./servers.ts";

const WARM_UP = 2_000;
const STEPS = 4;
const PER_STEP = 2_500;
/** More than the replica's slots, so that some leave while they are still in the queue. */
const CLIENTS = 25;
const CONVERSATIONS = 500;

export default defineBenchmark({
  summary: "load counts and memory after 10,000 requests to a simulated replica are cancelled, over HTTP and NATS",
  async run(workbench) {
    const port = await freePort();
    const stack = await workbench.stack({
      services: ["gateway", "identity", "inference-proxy"],
      settings: { QIFA_PROXY_PORT: String(port) },
      replica: {
        record: false,
        async *script({ prompt }) {
          if (prompt === "after") yield "先";
          yield { fault: "hang" };
        },
      },
    });
    const service = await serviceCaller(workbench, stack, "school");
    const front = { url: urlAt(port), headers: { authorization: `Bearer ${stack.settings.QIFA_OPERATOR_TOKEN}` } };

    async function cancelOne(number: number): Promise<void> {
      const leaving = new AbortController();
      const { signal } = leaving;
      const leave = () => leaving.abort();
      const isEarly = number % 2 === 0;
      const messages = [{ role: "user" as const, content: isEarly ? "before" : "after" }];
      const session = `c${number % CONVERSATIONS}`;
      if (isEarly) setTimeout(leave, number % 20);
      if (number % 4 < 2)
        return void (await ask(front, { messages, stream: true, session, signal, onFirstToken: leave }));
      const input = { priority: "live", purpose: "benchmark", temperature: 0, maxTokens: 10 } as const;
      try {
        const events = service.stream(chat, { ...input, messages, conversationId: session }, { signal });
        for await (const { type } of events) if (type === "text") break;
      } catch (error) {
        if (!signal.aborted) throw error;
      }
    }

    let sent = 0;
    const rows = [];
    for (const step of range(STEPS + 1)) {
      await Promise.all(
        range(CLIENTS).map(async () => {
          while (sent < WARM_UP + step * PER_STEP) await cancelOne(sent++);
        }),
      );
      await sleep(1_000);
      collectGarbage();
      const schools = (await stack.operator.call(listReplicas, {})).pools.flatMap((pool) => pool.schools);
      rows.push({
        "cancelled since warm-up": sent - WARM_UP,
        "reached the replica, in all": stack.replica.stats.cancelled,
        "running, by the proxy": sumBy(schools, ({ running }) => running),
        waiting: sumBy(schools, ({ waiting }) => waiting.live),
        "running, by the replica": stack.replica.stats.running,
        "heap MB": process.memoryUsage().heapUsed / 2 ** 20,
      });
    }
    return rows;
  },
});
