import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { z } from "zod";
import { suitesOfFiles } from "../cases/suite.ts";
import { suites } from "../suites/catalogue.ts";
import { MissingInput, runChosen } from "./choose.ts";
import { type Comparison, compare } from "./compare.ts";
import { evaluate, type SuiteResult } from "./evaluate.ts";
import { judge } from "./judge.ts";
import { htmlOf, junitOf } from "./reports.ts";
import { describeComparison, describeResult, showProgress } from "./terminal.ts";
import { type RunOptions, withWorkbench } from "./workbench.ts";

export interface EvalOptions extends RunOptions {
  list?: boolean;
  limit?: number;
  judge?: string;
  baseline?: string;
  json?: string;
  junit?: string;
  html?: string;
}

const savedRun = z.array(
  z.looseObject({
    suite: z.string(),
    figures: z.array(z.looseObject({ name: z.string() })),
    cases: z.array(z.looseObject({ id: z.string(), scores: z.record(z.string(), z.array(z.boolean())) })),
  }),
);

async function readRun(path: string): Promise<SuiteResult[]> {
  try {
    return savedRun.parse(JSON.parse(await readFile(path, "utf8"))) as unknown as SuiteResult[];
  } catch (cause) {
    throw new MissingInput(`${path} cannot be read as the --json of a run.`, { cause });
  }
}

async function write(path: string | undefined, content: () => string): Promise<void> {
  if (!path) return;
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, content());
}

function compareAll(before: SuiteResult[], after: SuiteResult[]): { comparisons: Comparison[]; passed: boolean } {
  const comparisons = after.flatMap((result) => {
    const earlier = before.find(({ suite }) => suite === result.suite);
    return earlier ? [compare(earlier, result)] : [];
  });
  console.log(comparisons.map(describeComparison).join("\n") || "The two runs have no suite in common.");
  return { comparisons, passed: comparisons.length > 0 && comparisons.every(({ passed }) => passed) };
}

/** `qifa eval`. Returns whether all was well. */
export async function runSuites(asked: string[], options: EvalOptions): Promise<boolean> {
  const baseline = options.baseline ? await readRun(options.baseline) : undefined;
  const isPath = (name: string) => !Object.hasOwn(suites, name) && /[/.]/.test(name);
  const files = await suitesOfFiles(asked.filter(isPath));
  const names = [...asked.filter((name) => !isPath(name)), ...Object.keys(files)];
  if (options.school && names.length === 0) names.push("school");

  const results: SuiteResult[] = [];
  const passed = await runChosen({ ...suites, ...files }, { ...options, names }, async (name, suite) => {
    const result = await withWorkbench(options, (workbench) =>
      evaluate({ name, suite, workbench, limit: options.limit, onProgress: showProgress }),
    );
    results.push(result);
    try {
      if (options.judge) result.judgement = await judge(options.judge, result.cases, options.model?.split(","));
    } finally {
      console.log(describeResult(result));
    }
    return result.passed;
  });

  const compared = baseline && compareAll(baseline, results);
  await write(options.json, () => JSON.stringify(results, null, 2));
  await write(options.junit, () => junitOf(results));
  await write(options.html, () => htmlOf(results, compared?.comparisons));
  return passed && (compared?.passed ?? true);
}

/** `qifa eval compare`. Returns whether no case got worse. */
export async function compareRuns(before: string, after: string, options: EvalOptions): Promise<boolean> {
  const { comparisons, passed } = compareAll(await readRun(before), await readRun(after));
  await write(options.json, () => JSON.stringify(comparisons, null, 2));
  await write(options.html, () => htmlOf([], comparisons));
  return passed;
}
