import type { Language } from "#contracts";
import type { TestReport, TestResult } from "#contracts/code";
import type { Outline } from "../source/outline.ts";
import { clip, differenceOf } from "./compare.ts";
import { explain, faultOf } from "./fault.ts";
import { type Attempt, actualOf, expectedOf } from "./run-tests.ts";

const MAX_SHOWN_LENGTH = 4000;

function resultOf({ index, test, outcome, execution }: Attempt, outline: Outline, language: Language): TestResult {
  const fault = execution && outcome !== "passed" ? faultOf(execution, outline, language) : undefined;
  const result = { index, hidden: test.hidden, outcome, cpuMs: execution?.cpuMs ?? 0 };
  // A message can quote the input.
  if (test.hidden) return { ...result, fault: fault && { ...fault, message: undefined } };

  const [expected, actual] = [expectedOf(test), execution ? actualOf(test, execution) : ""];
  const difference = outcome === "wrong_output" ? differenceOf(expected, actual) : undefined;
  const shown = {
    input: clip("call" in test ? test.call : test.stdin, MAX_SHOWN_LENGTH),
    expected: clip(expected, MAX_SHOWN_LENGTH),
    actual: clip(actual, MAX_SHOWN_LENGTH),
    stderr: clip(execution?.stderr ?? "", MAX_SHOWN_LENGTH),
    difference: difference && { ...difference, explanation: explain(`difference.${difference.kind}`, language) },
  };
  return { ...result, fault, shown };
}

/** The attempts as the program's author may see them. */
export function reportOf(attempts: Attempt[], outline: Outline, language: Language): TestReport {
  const passedCount = attempts.filter(({ outcome }) => outcome === "passed").length;
  const results = attempts.map((attempt) => resultOf(attempt, outline, language));
  return { passed: passedCount === attempts.length, passedCount, results };
}
