import { endConversation } from "#contracts/conversation";
import { defineBenchmark } from "../runner/benchmark.ts";
import { percentile } from "../runner/statistics.ts";
import type { Chat } from "../stack/chat.ts";
import type { Person } from "../stack/school.ts";

const TIMED_TURNS = 120;
// A short conversation is timed for this many turns, so that it stays near ten turns long.
const TURNS_EACH = 4;
const SUBJECTS = ["朋友", "公平", "勇敢", "说谎", "动物", "规则", "时间", "做梦", "分享", "害怕", "长大"];

const remark = (turn: number) =>
  `我觉得${SUBJECTS[turn % 11]}和${SUBJECTS[turn % 7]}有关系，因为第 ${turn} 天我想到了一个例子。`;

async function grow(pupil: Person, turns: number): Promise<Chat> {
  const chat = await pupil.startChat("maths");
  for (let turn = 0; turn < turns; turn++) await chat.say(remark(turn));
  await pupil.call(endConversation, { id: chat.id });
  return chat;
}

export default defineBenchmark({
  summary:
    "a turn in a 1,000-turn conversation beside one in a 10-turn conversation, with an instant simulated replica",
  async run(workbench) {
    const stack = await workbench.stack({ embeddings: true });
    await stack.modelIsReady();
    const school = await stack.newSchool();
    const long = await grow(await school.add("pupil"), 1_000);

    const times = { 10: [] as number[], 1000: [] as number[] };
    for (let round = 0; round < TIMED_TURNS / TURNS_EACH; round++) {
      const short = await grow(await school.add("pupil"), 10);
      for (let turn = 0; turn < TURNS_EACH; turn++) {
        times[10].push((await short.say(remark(turn))).totalMs);
        times[1000].push((await long.say(remark(turn))).totalMs);
      }
    }
    return Object.entries(times).map(([turns, ms]) => ({
      "turns so far": turns,
      n: ms.length,
      "p50 ms": percentile(ms, 50),
      "p95 ms": percentile(ms, 95),
      "p50 ratio": percentile(ms, 50) / percentile(times[10], 50),
    }));
  },
});
