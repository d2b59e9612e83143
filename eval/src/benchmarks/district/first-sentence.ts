import { sumBy } from "es-toolkit";
import { getUsage } from "#contracts/inference";
import { defineBenchmark } from "../../runner/benchmark.ts";
import { percentile } from "../../runner/statistics.ts";
import { bareFirstSentenceMs, serialFirstSentenceMs } from "./bare-model.ts";
import { enrol, type Pupil, takeTurn, timeReply } from "./pupils.ts";
import { startRig } from "./rig.ts";

// Each has a replica's worth of room, so that nobody queues and every system decodes at the same speed.
const PUPILS = 4;
const SLOTS = 1_000;

export default defineBenchmark({
  summary: "time to the first checked sentence, beside the bare model and a serial design, on a simulated 910B",
  async run(workbench) {
    const rig = await startRig(workbench, 1, SLOTS);
    const [url = ""] = rig.replicaUrls;
    const pupils = await enrol(rig, 1, PUPILS);
    const times = { bare: [] as number[], serial: [] as number[], usual: [] as number[], idea: [] as number[] };

    async function lesson(pupil: Pupil) {
      for (let turn = 0; turn < 5; turn++) {
        const [ours, bare, serial] = await Promise.all([
          takeTurn(pupil),
          bareFirstSentenceMs(url),
          serialFirstSentenceMs(url),
        ]);
        times.usual.push(ours.firstSentenceMs);
        times.bare.push(bare);
        times.serial.push(serial);
      }
      const chat = await pupil.person.startChat("maths", pupil.exerciseIds[0]);
      await chat.say("老师，我们开始吧");
      times.idea.push((await timeReply(chat, "我打算先画一条线段来表示它们的关系")).firstSentenceMs);
    }
    await Promise.all(pupils.map(lesson));

    const { items } = await rig.operator.call(getUsage, {});
    const perTurn = (count: (row: (typeof items)[number]) => number) => sumBy(items, count) / (PUPILS * 7);
    const row = (system: string, ms: number[]) => ({
      system,
      n: ms.length,
      "p50 ms": percentile(ms, 50),
      "p95 ms": percentile(ms, 95),
      "× bare": percentile(ms, 50) / percentile(times.bare, 50),
    });
    return [
      row("the bare model", times.bare),
      row("serial design", times.serial),
      {
        ...row("Qifa", times.usual),
        "calls a turn": perTurn(({ requests, sharedReplies }) => requests - sharedReplies),
        "tokens in": perTurn(({ promptTokens }) => promptTokens),
        "tokens out": perTurn(({ completionTokens }) => completionTokens),
      },
      row("Qifa, judging an idea first", times.idea),
    ];
  },
});
