import { hash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { range, sumBy } from "es-toolkit";
import { ascend910b } from "../../replica/profile.ts";
import { defineBenchmark } from "../../runner/benchmark.ts";
import { percentile } from "../../runner/statistics.ts";
import type { Workbench } from "../../runner/workbench.ts";
import { ask, type Front, type Timed } from "./client.ts";
import { vllmRouter } from "./peers.ts";
import { proxyProcess, replicaProcess } from "./servers.ts";

const REPLICAS = 4;
const CLASS_SIZE = 40;
const TURNS = 12;
const CLASSES_APART_MS = 10_000;
const THINKING_MS = { least: 2_000, most: 10_000 };
const ROUTER_POLICIES = ["cache_aware", "consistent_hash", "sticky_least_loaded"];

/** Text of this many tokens, which shares no prefix with that of another seed. */
const textOf = (seed: string, tokens: number) =>
  [...hash("sha256", seed, "buffer")]
    .map((byte) => String.fromCodePoint(0x4e00 + byte))
    .join("")
    .repeat(20)
    .slice(0, tokens);
const chance = (seed: string) => hash("sha256", seed, "buffer").readUInt16BE() / 2 ** 16;

// With four tokens of chat template to a turn, prompts grow from 800 tokens to 2,450.
const REPLY = textOf("reply", 56);
const openingOf = (exercise: number) => textOf("instructions", 450) + textOf(`exercise ${exercise}`, 256);

/** Each class starts by pressing Enter together. Every contender gets the same words and the same pauses. */
async function lessons(pupils: number, turns: number, nextFront: () => Front): Promise<Timed[]> {
  const answers: Timed[] = [];
  await Promise.all(
    range(pupils).map(async (pupil) => {
      const inClass = Math.floor(pupil / CLASS_SIZE);
      const messages = [{ role: "system", content: openingOf(inClass) }];
      await sleep(inClass * CLASSES_APART_MS);
      for (let turn = 0; turn < turns; turn++) {
        const seed = `${pupil}/${turn}`;
        if (turn > 0) await sleep(THINKING_MS.least + chance(`pause ${seed}`) * (THINKING_MS.most - THINKING_MS.least));
        messages.push({ role: "user", content: textOf(seed, 90) });
        answers.push(await ask(nextFront(), { messages, stream: true, session: `pupil-${pupil}` }));
        messages.push({ role: "assistant", content: REPLY });
      }
    }),
  );
  return answers;
}

/** Leaves the tutor's instructions in the caches, as they are all day, but neither class's exercise. */
function earlierLesson(nextFront: () => Front): Promise<Timed[]> {
  const asked = range(CLASS_SIZE / 2).map((pupil) => {
    const messages = [
      { role: "system", content: openingOf(-1) },
      { role: "user", content: textOf(`earlier ${pupil}`, 90) },
    ];
    return ask(nextFront(), { messages, stream: true, session: `earlier-${pupil}` });
  });
  return Promise.all(asked);
}

type Contender = (urls: string[]) => Promise<(() => Front) | undefined>;

function contenders(workbench: Workbench): [string, Contender][] {
  const always = (front: Front | undefined) => front && (() => front);
  let sent = 0;
  const policies = workbench.options.with?.["vllm-router"] ? ROUTER_POLICIES : [];
  return [
    ["Qifa", async (urls) => always((await proxyProcess(workbench, urls)).front)],
    ["round robin, no proxy", async (urls) => () => ({ url: urls[sent++ % urls.length] ?? "" })],
    ...policies.map((policy): [string, Contender] => [
      `vllm-router ${policy}`,
      async (urls) => always(await vllmRouter(workbench, urls, policy)),
    ]),
  ];
}

export default defineBenchmark({
  summary:
    "time to first token for classes on four simulated 910B replicas (--with vllm-router=… pupils=80,160 turns=12 caches=empty)",
  async run(workbench) {
    const rows = [];
    for (const pupils of (workbench.options.with?.pupils ?? "80,160").split(",").map(Number)) {
      const ready = await Promise.all(
        contenders(workbench).map(async ([name, start]) => {
          const urls = await replicaProcess(workbench, REPLICAS, { profile: ascend910b, reply: REPLY });
          return { name, nextFront: await start(urls) };
        }),
      );
      // Side by side, each on replicas of its own, but a little apart so that their bursts do not share the CPU.
      const results = ready.map(async ({ name, nextFront }, order) => {
        await sleep(order * 1_000);
        if (nextFront && workbench.options.with?.caches !== "empty") await earlierLesson(nextFront);
        const answers = nextFront
          ? await lessons(pupils, Number(workbench.options.with?.turns ?? TURNS), nextFront)
          : [];
        const waits = answers.map(({ firstTokenMs }) => firstTokenMs);
        return {
          pupils,
          routing: name,
          turns: answers.length,
          failed: answers.filter(({ isWhole }) => !isWhole).length,
          ...Object.fromEntries([50, 95, 99].map((rank) => [`p${rank} ms`, Math.round(percentile(waits, rank))])),
          "cached %": (100 * sumBy(answers, (a) => a.cachedTokens)) / sumBy(answers, (a) => a.promptTokens),
        };
      });
      rows.push(...(await Promise.all(results)));
    }
    return rows;
  },
});
