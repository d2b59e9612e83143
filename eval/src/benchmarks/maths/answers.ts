import { execa } from "execa";
import { z } from "zod";
import { checkAnswer } from "#maths";
import { fromRoot } from "#service-kit";
import { defineBenchmark } from "../../runner/benchmark.ts";
import { millisecondsOf } from "../../runner/statistics.ts";
import { verdicts } from "../../suites/maths-checks/checker.ts";
import { equivalentSpellings } from "../../suites/maths-checks/spellings.ts";
import { type AnswerCase, unequalOptions } from "../../suites/maths-checks/tal.ts";

const EACH = 750;
const outcome = z.object({ accepted: z.array(z.boolean()), ms: z.number() });
type Outcome = z.infer<typeof outcome>;

const evenSample = <T>(items: T[], offset = 0) =>
  items.filter((_, index) => index % Math.floor(items.length / EACH) === offset).slice(0, EACH);

async function oneByOne(pairs: AnswerCase[], verdictOf: (pair: AnswerCase) => Promise<string>): Promise<Outcome> {
  const accepted: boolean[] = [];
  const ms = await millisecondsOf(async () => {
    for (const pair of pairs) accepted.push((await verdictOf(pair)) === "correct");
  });
  return { accepted, ms };
}

export default defineBenchmark({
  summary: "Marking TAL-SCQ5K's wrong options and respelled keys, beside Math-Verify (--with math-verify=<its Python>)",
  async run(workbench) {
    const [unequal, equal] = await Promise.all([unequalOptions(workbench), equivalentSpellings(workbench)]);
    const pairs = [...evenSample(unequal), ...evenSample(equal)];
    const row = (system: string, { accepted, ms }: Outcome) => ({
      system,
      pairs: pairs.length,
      "unequal accepted": accepted.slice(0, EACH).filter(Boolean).length,
      "equal refused": accepted.slice(EACH).filter((one) => !one).length,
      "mean ms": ms / pairs.length,
    });

    const overHttp = await verdicts(workbench);
    // Warmed on other pairs than those that are timed.
    await oneByOne([...evenSample(unequal, 1), ...evenSample(equal, 1)], overHttp);
    // As a library, like the peer. A pair that needed SymPy would count here as refused.
    const inProcess = async (pair: AnswerCase) => (await checkAnswer(pair, async () => undefined)).verdict;
    const rows = [
      row("Qifa, POST /api/checks/answer", await oneByOne(pairs, overHttp)),
      row("Qifa, in its own process", await oneByOne(pairs, inProcess)),
    ];

    const python = workbench.options.with?.["math-verify"];
    if (!python) return rows;
    const peer = fromRoot("eval", "src", "benchmarks", "maths", "math_verify_peer.py");
    const { stdout } = await execa(python, [peer], { input: JSON.stringify(pairs) });
    return [...rows, row("Math-Verify, in its own process", outcome.parse(JSON.parse(stdout)))];
  },
});
