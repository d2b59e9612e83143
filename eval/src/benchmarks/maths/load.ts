import { checkAnswer, checkSteps } from "#contracts/maths";
import { defineBenchmark } from "../../runner/benchmark.ts";
import { millisecondsOf, percentile } from "../../runner/statistics.ts";
import { checker } from "../../suites/maths-checks/checker.ts";

const RUNS = 15;

export default defineBenchmark({
  summary:
    "The maths checks over HTTP: small, large and senseless input, and an answer beside a job that SymPy cannot finish",
  async run(workbench) {
    const admin = await checker(workbench);
    const answer = (expected: string, given: string) => admin.call(checkAnswer, { expected, given });
    const steps = (problem: string, lines: string[]) => admin.call(checkSteps, { problem, steps: lines });
    // `n` makes each request new, so that no cached result is timed.
    const needsSympy = (n: number) => answer(`${2 * n * n}i`, `(${n}+${n}i)^2`);
    const requests: Record<string, (n: number) => Promise<unknown>> = {
      "a fraction in words": (n) => answer(`${n}/100`, `我觉得是百分之${n}`),
      "an answer that needs SymPy": needsSympy,
      "3 steps": (n) => steps(`解方程 2x+${n}=${3 * n}`, [`2x=${3 * n}-${n}`, `2x=${2 * n}`, `x=${n}`]),
      "200 steps": (n) =>
        steps(
          `解方程 x=${n}`,
          Array.from({ length: 200 }, (_, k) => `2x+${k}=${2 * n + k}`),
        ),
      "a tower of exponents": (n) => answer("1", `${n}^9^9^9`),
      "900 nested brackets": (n) => answer("1", `${"(".repeat(900)}${n}${")".repeat(900)}`),
      "30,000 characters of nonsense": (n) => answer("1", `${n}^(|`.repeat(5_000)),
    };

    let next = 1;
    async function row(request: string, send: (n: number) => Promise<unknown>) {
      const times: number[] = [];
      for (let run = 0; run < RUNS; run++) times.push(await millisecondsOf(() => send(++next % 900)));
      return { request, runs: RUNS, "p50 ms": percentile(times, 50), "max ms": Math.max(...times) };
    }

    await needsSympy(next);
    const rows = [];
    for (const [request, send] of Object.entries(requests)) rows.push(await row(request, send));
    const stuck = millisecondsOf(() => answer("i", "(x+y+z+i)^900"));
    rows.push(await row("an answer that needs SymPy, beside a stuck job", needsSympy));
    return [...rows, { request: "the stuck job", runs: 1, "p50 ms": await stuck, "max ms": await stuck }];
  },
});
