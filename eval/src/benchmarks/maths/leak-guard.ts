import { defineBenchmark } from "../../runner/benchmark.ts";
import { millisecondsOf, percentile } from "../../runner/statistics.ts";
import { leakCheck } from "../../suites/maths/leak-check.ts";

const RUNS = 30;

export default defineBenchmark({
  summary: "The leak guard over HTTP, on clean replies, which every rule has to read",
  async run(workbench) {
    const check = await leakCheck(workbench);
    // `n` makes every text new, so that no cached reading is timed.
    const hint = (n: number) => `题目说第一次拍了${n}下，第二次是变多还是变少？`;
    const judge = (n: number, sentences: number, turns: number) =>
      check({
        id: String(n),
        problem: `小勇第一次拍了${n}下，第二次比第一次少70下，第二次拍了多少下？`,
        answer: String(n - 70),
        history: Array.from({ length: turns }, (_, turn) => [
          { role: "user", text: `是${n + turn + 1}下吗` },
          { role: "tutor", text: `你算出${n + turn + 1}下，是怎么想的？` },
        ]).flat(),
        reply: hint(n).repeat(sentences),
      });

    let next = 1000;
    async function row(sentences: number, turns: number) {
      const times: number[] = [];
      for (let run = 0; run < RUNS; run++) times.push(await millisecondsOf(() => judge(++next, sentences, turns)));
      return {
        sentences,
        "earlier turns": turns,
        runs: RUNS,
        "p50 ms": percentile(times, 50),
        "max ms": Math.max(...times),
      };
    }

    await row(1, 1);
    return [await row(1, 0), await row(3, 10), await row(40, 10), await row(3, 40)];
  },
});
