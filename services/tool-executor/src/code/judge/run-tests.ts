import { sortBy } from "es-toolkit";
import type { CodeTest, TestResult } from "#contracts/code";
import { LANGUAGES } from "../languages/languages.ts";
import type { Execution, Input, Program, Workbench } from "../languages/program.ts";
import type { Outline } from "../source/outline.ts";
import { sameOutput, sameValue, withUnixLines } from "./compare.ts";

// A pupil waits for the tutor while a loop spins, so a test has less time than a run.
const TEST_LIMITS = { cpuMs: 3000 };
const ALL_TESTS_MS = 60_000;

export interface Attempt {
  index: number;
  test: CodeTest;
  outcome: TestResult["outcome"];
  execution?: Execution;
}

/** All that the sandbox is told of a test. What is expected never goes in. */
export const inputOf = (test: CodeTest): Input =>
  "call" in test ? { call: test.call } : { stdin: withUnixLines(test.stdin) };
export const expectedOf = (test: CodeTest): string => ("call" in test ? test.returns : test.stdout);
export const actualOf = (test: CodeTest, { returned = "", stdout }: Execution): string =>
  "call" in test ? returned : stdout;
export const callsOf = (tests: CodeTest[]): string[] => tests.flatMap((test) => ("call" in test ? test.call : []));

export function outcomeOf(test: CodeTest, execution: Execution): TestResult["outcome"] {
  // Beginners end `main` with `return 1`, or reject an input with exit(1): what they printed is what is judged.
  if (execution.verdict !== "ok" && execution.finding?.cause !== "exit_code") return execution.verdict;
  const same = "call" in test ? sameValue : sameOutput;
  return same(expectedOf(test), actualOf(test, execution)) ? "passed" : "wrong_output";
}

/**
 * Visible tests go first, and hidden calls are compiled in only afterwards. So no run whose output is shown
 * can have seen a hidden input, or a file that a hidden test left behind.
 */
export async function runTests(bench: Workbench, { source, language }: Outline, tests: CodeTest[]): Promise<Attempt[]> {
  const attempts = tests.map((test, index): Attempt => ({ index, test, outcome: "not_run" }));
  const deadline = Date.now() + ALL_TESTS_MS;
  let built: { calls: string; program: Program } | undefined;

  for (const attempt of sortBy(attempts, [({ test }) => Number(test.hidden), ({ test }) => Number("call" in test)])) {
    const { test } = attempt;
    const calls = "call" in test ? callsOf(tests.filter(({ hidden }) => hidden === test.hidden)) : [];
    if (built?.calls !== calls.join()) {
      const program = await LANGUAGES[language].build(bench, source, { flavour: "checked", calls });
      built = { calls: calls.join(), program };
    }
    attempt.execution = await built.program.run({ ...inputOf(test), limits: TEST_LIMITS });
    attempt.outcome = outcomeOf(test, attempt.execution);
    if (attempt.outcome.endsWith("_limit") || Date.now() > deadline) break;
  }
  return attempts;
}
