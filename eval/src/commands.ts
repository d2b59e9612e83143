import { writeFile } from "node:fs/promises";
import { availableParallelism, cpus, totalmem } from "node:os";
import { Command, InvalidArgumentError } from "commander";
import { benchmarks } from "./benchmarks/catalogue.ts";
import { runChosen } from "./runner/choose.ts";
import type { RunOptions } from "./runner/workbench.ts";
import { suites } from "./suites/catalogue.ts";

type Options = RunOptions & { list?: boolean; json?: string; limit?: number };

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

// The stack is imported only once it is needed, which keeps the other commands quick.
const tools = async () => ({
  ...(await import("./runner/workbench.ts")),
  ...(await import("./runner/evaluate.ts")),
  ...(await import("./runner/terminal.ts")),
});

async function finish(passed: boolean, results: unknown, { json }: Options): Promise<void> {
  if (json) await writeFile(json, JSON.stringify(results, null, 2));
  if (!passed) process.exitCode = 1;
}

export const evalCommand = runner("eval")
  .description("measure the tutor's quality")
  .option("--limit <n>", "run only this many cases of each suite", count)
  .action(async (names: string[], options: Options) => {
    const { withWorkbench, evaluate, describeResult, showProgress } = await tools();
    const results: unknown[] = [];
    const passed = await runChosen(suites, { names, ...options }, async (name, suite) => {
      const result = await withWorkbench(options, (workbench) =>
        evaluate({ name, suite, workbench, limit: options.limit, onProgress: showProgress }),
      );
      console.log(describeResult(result));
      results.push(result);
      return result.passed;
    });
    await finish(passed, results, options);
  });

export const benchCommand = runner("bench")
  .description("measure the tutor's speed, beside baselines in the same run")
  .action(async (names: string[], options: Options) => {
    const { withWorkbench, table } = await tools();
    const hardware = `${availableParallelism()} cores of ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GB`;
    if (!options.list) console.log(`On ${hardware}, Node ${process.version}`);
    const results: unknown[] = [];
    const passed = await runChosen(benchmarks, { names, ...options }, async (name, benchmark) => {
      const rows = await withWorkbench(options, (workbench) => benchmark.run(workbench));
      console.log(table(rows));
      results.push({ benchmark: name, hardware, rows });
      return true;
    });
    await finish(passed, results, options);
  });
