import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { range } from "es-toolkit";
import { createKey } from "#contracts/identity";
import { ascend910b } from "../../replica/profile.ts";
import { defineBenchmark } from "../../runner/benchmark.ts";
import { percentile } from "../../runner/statistics.ts";
import { ask, type Front, type Timed } from "./client.ts";
import { proxyProcess, replicaProcess } from "./servers.ts";

const REPLY_TOKENS = 56;
const QUIET_REQUESTS = 40;
const QUIET_PAUSE_MS = 700;
const GIVE_UP_MS = 20_000;
/** A replica with a full batch finishes this many replies a second. */
const CAPACITY = (ascend910b.slots * ascend910b.tokensPerSecond * 0.8) / REPLY_TOKENS;

function question(front: Front, number: number, signal: AbortSignal): Promise<Timed> {
  const messages = [{ role: "user", content: `${number}${"题".repeat(800)}` }];
  return ask(front, { messages, stream: true, signal });
}

/** What the quiet school sees, while the other one, if given, offers ten times the capacity. */
async function quietSchool(quiet: Front, flooding?: Front): Promise<Timed[]> {
  const end = new AbortController();
  setMaxListeners(0, end.signal);
  let sent = QUIET_REQUESTS;
  const flood = flooding && setInterval(() => question(flooding, sent++, end.signal), 1000 / (10 * CAPACITY));
  await sleep(flooding ? 2_000 : 0);
  const answers = await Promise.all(
    range(QUIET_REQUESTS).map(async (number) => {
      await sleep(number * QUIET_PAUSE_MS);
      return question(quiet, number, AbortSignal.timeout(GIVE_UP_MS));
    }),
  );
  clearInterval(flood);
  end.abort();
  return answers;
}

export default defineBenchmark({
  summary: "a quiet school's time to first token on one simulated 910B, while another offers ten times its capacity",
  async run(workbench) {
    const newReplica = () => replicaProcess(workbench, 1, { profile: ascend910b, reply: "答".repeat(REPLY_TOKENS) });

    async function throughQifa(isFlooded: boolean) {
      const { front, stack } = await proxyProcess(workbench, await newReplica());
      async function school(): Promise<Front> {
        const { token } = await (await stack.newSchool()).admin.call(createKey, { name: "benchmark" });
        return { url: front.url, headers: { authorization: `Bearer ${token}` } };
      }
      return [await school(), isFlooded ? await school() : undefined] as const;
    }

    const direct = { url: (await newReplica()).join() };
    const cases = {
      "Qifa, idle": await throughQifa(false),
      "Qifa, flooded": await throughQifa(true),
      "no proxy, flooded": [direct, direct] as const,
    };
    return Promise.all(
      Object.entries(cases).map(async ([name, [quiet, flooding]]) => {
        const answers = await quietSchool(quiet, flooding);
        const waits = answers.map(({ firstTokenMs }) => firstTokenMs);
        const slotTimes = answers.flatMap((a) => (a.isWhole ? a.totalMs - a.firstTokenMs : []));
        return {
          case: name,
          n: answers.length,
          missed: answers.length - slotTimes.length,
          "p50 ms": Math.round(percentile(waits, 50)),
          "p95 ms": Math.round(percentile(waits, 95)),
          "a reply holds its slot, ms": Math.round(percentile(slotTimes, 50)) || undefined,
        };
      }),
    );
  },
});
