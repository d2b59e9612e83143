import { writeFile } from "node:fs/promises";
import { availableParallelism, cpus, totalmem } from "node:os";
import { Command, InvalidArgumentError } from "commander";
import { benchmarks } from "./benchmarks/catalogue.ts";
import { MissingInput, runChosen } from "./runner/choose.ts";
import type { EvalOptions } from "./runner/session.ts";

function pair(given: string, earlier: Record<string, string> = {}): Record<string, string> {
  const [, name, value = ""] = /^([^=]+)=(.*)$/s.exec(given) ?? [];
  if (!name) throw new InvalidArgumentError("Write it as name=value.");
  return { ...earlier, [name]: value };
}

function count(given: string): number {
  if (!/^[1-9]\d*$/.test(given)) throw new InvalidArgumentError("It must be a whole number above zero.");
  return Number(given);
}

const runner = (name: string) =>
  new Command(name)
    .argument("[names...]", "which to run; all, if none is named")
    .option("--list", "list them, and run nothing")
    .option("--data <folder>", "where the public data sets are")
    .option("--model <url>", "a real model's base URL, or none, in place of the simulated replica")
    .option("--with <name=value>", "an input that one of them asks for; repeatable", pair)
    .option("--json <file>", "write the whole result there");

// The work is imported only once it is needed, which keeps the other commands quick.
const session = () => import("./runner/session.ts");

async function setExitCode(run: Promise<boolean>): Promise<void> {
  try {
    if (!(await run)) process.exitCode = 1;
  } catch (error) {
    if (!(error instanceof MissingInput)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}

export const evalCommand = runner("eval")
  .description("measure the tutor's quality, by a suite's name or with YAML case files")
  .option("--limit <n>", "run only this many cases of each suite", count)
  .option("--school <url>", "run cases in an installed Qifa, as the admin whose token is in QIFA_TOKEN")
  .option("--prompt <name=file>", "run cases with an edited prompt, such as zh/maths/system=mine.njk", pair)
  .option("--judge <url>", "also have another model judge the conversations; reads JUDGE_MODEL and JUDGE_API_KEY")
  .option("--baseline <file>", "compare with an earlier run's --json, and fail if any case got worse")
  .option("--junit <file>", "write JUnit XML there")
  .option("--html <file>", "write a page there")
  .action(async (names: string[], options: EvalOptions) => setExitCode((await session()).runSuites(names, options)));

evalCommand
  .command("compare <before> <after>")
  .description("compare two runs' --json case by case; takes --json and --html")
  .action(async (before: string, after: string) =>
    setExitCode((await session()).compareRuns(before, after, evalCommand.opts())),
  );

export const benchCommand = runner("bench")
  .description("measure the tutor's speed, beside baselines in the same run")
  .action(async (names: string[], options: EvalOptions) => {
    const { withWorkbench } = await import("./runner/workbench.ts");
    const { table } = await import("./runner/terminal.ts");
    const hardware = `${availableParallelism()} cores of ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GB`;
    if (!options.list) console.log(`On ${hardware}, Node ${process.version}`);
    const results: unknown[] = [];
    const passed = await runChosen(benchmarks, { names, ...options }, async (name, benchmark) => {
      const rows = await withWorkbench(options, (workbench) => benchmark.run(workbench));
      console.log(table(rows));
      results.push({ benchmark: name, hardware, rows });
      return true;
    });
    if (options.json) await writeFile(options.json, JSON.stringify(results, null, 2));
    if (!passed) process.exitCode = 1;
  });
