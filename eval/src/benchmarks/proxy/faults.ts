import { setTimeout as sleep } from "node:timers/promises";
import { range } from "es-toolkit";
import { ascend910b, type Script, type SimulatedReplica, startReplica } from "../../replica/replica.ts";
import { defineBenchmark } from "../../runner/benchmark.ts";
import { percentile } from "../../runner/statistics.ts";
import type { Workbench } from "../../runner/workbench.ts";
import type { Answer } from "../../stack/chat.ts";

const PUPILS = 24;
const FAULT_AFTER_MS = 6_000;
const LESSON_MS = 20_000;
const WRONG_ANSWER = "x = 5";
const STATEMENT = "我们先把题目再慢慢读一遍，不用着急。";
// Two, because the tutor's guard stops a question that has been asked before.
const QUESTIONS = ["你觉得题目里哪个条件最有用，为什么呢？", "把你的结果代回原来的式子，会看到什么呢？"] as const;

const script: Script = ({ schema, prompt }) =>
  schema ? undefined : STATEMENT + QUESTIONS[prompt.includes(WRONG_ANSWER) ? 1 : 0];

const faults: Record<string, (replica: SimulatedReplica) => unknown> = {
  none: () => {},
  killed: (replica) => replica.close(),
  hung: (replica) => Object.assign(replica, { condition: "hung" }),
};

async function lessonWith(workbench: Workbench, fault: (replica: SimulatedReplica) => unknown) {
  const start = () => startReplica({ profile: ascend910b, script });
  const replicas = await Promise.all([start(), start(), start()]);
  for (const replica of replicas) workbench.afterwards(replica.close);
  const stack = await workbench.stack({ settings: { MODEL_BASE_URL: replicas.map(({ url }) => url).join(",") } });
  const school = await stack.newSchool();
  const pupils = await Promise.all(range(PUPILS).map(() => school.add("pupil")));
  // The first problem wakes the maths workers, which is no part of what is measured.
  await (await (await school.add("pupil")).startChat("maths")).say("解方程 2x + 1 = 15");

  const endsAt = performance.now() + LESSON_MS;
  const answers: (Answer | undefined)[] = [];
  const lessons = pupils.map(async (pupil, number) => {
    await sleep(number * 120);
    while (performance.now() < endsAt) {
      const chat = await pupil.startChat("maths");
      for (const text of [`解方程 3x + ${number} = ${number + 21}`, WRONG_ANSWER]) {
        answers.push(await chat.say(text).catch(() => undefined));
        await sleep(1_000);
      }
    }
  });
  await sleep(FAULT_AFTER_MS);
  const interrupted = replicas[0].stats.running;
  await fault(replicas[0]);
  await Promise.all(lessons);
  return { answers, interrupted };
}

export default defineBenchmark({
  summary: "whole maths turns on three simulated 910B replicas, one of which is killed or hangs under load",
  async run(workbench) {
    const rows = [];
    for (const [name, fault] of Object.entries(faults)) {
      const { answers, interrupted } = await lessonWith(workbench, fault);
      const phrasedBy = (count: number) =>
        answers.filter(
          (answer) => answer && [STATEMENT, ...QUESTIONS].filter((text) => answer.text.includes(text)).length === count,
        );
      const times = answers.map((answer) => answer?.totalMs ?? Infinity);
      rows.push({
        fault: name,
        "requests on it": interrupted,
        turns: answers.length,
        failed: answers.filter((answer) => !answer).length,
        "ended prepared after text": phrasedBy(1).length,
        "wholly prepared": phrasedBy(0).length,
        "p50 ms": Math.round(percentile(times, 50)),
        "slowest ms": Math.round(percentile(times, 100)),
      });
    }
    return rows;
  },
});
