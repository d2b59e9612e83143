import type { CodeTest, Fault } from "#contracts/code";
import { expectedOf } from "../judge/run-tests.ts";
import type { Execution } from "../languages/program.ts";
import { Flow } from "../source/flow.ts";
import type { Outline } from "../source/outline.ts";
import { Blame } from "./blame.ts";
import { OutputBlame } from "./blame-output.ts";
import { Evidence } from "./evidence.ts";
import { compareOutput } from "./mismatches.ts";

export interface Traced {
  test: CodeTest;
  passed: boolean;
  execution: Execution;
}

const COVERAGE_WEIGHT = 0.35;

/** Ochiai's measure: high for a line that the failing tests run and the passing ones do not. */
function addCoverage(evidence: Evidence, runs: Traced[]): void {
  const failures = runs.filter(({ passed }) => !passed).length;
  const counts = new Map<number, { failing: number; all: number }>();
  for (const { passed, execution } of runs) {
    for (const line of new Set(execution.covered)) {
      const { failing, all } = counts.get(line) ?? { failing: 0, all: 0 };
      counts.set(line, { failing: failing + Number(!passed), all: all + 1 });
    }
  }
  for (const [line, { failing, all }] of counts) {
    if (failing) evidence.add(line, (COVERAGE_WEIGHT * failing) / Math.sqrt(failures * all), "coverage");
  }
}

/** Weighs each line by what the traced runs show. */
export function weigh(outline: Outline, runs: Traced[], allTests: CodeTest[], fault: Fault | undefined): Evidence {
  const flow = new Flow(outline);
  const output = new OutputBlame(outline, allTests.map(expectedOf));
  const failing = runs.filter(({ passed }) => !passed);

  const verdicts = failing.map(({ test, execution }) => {
    const blame = new Blame(outline, flow, new Set(execution.covered));
    const stopped = execution.verdict !== "ok" && execution.finding?.cause !== "exit_code";
    const returns = outline.statements.filter(({ code }) => /\breturn\b/.test(code));
    const ends = stopped ? blame.statementsAt(fault?.line ?? 0) : "call" in test ? returns : [];
    for (const end of ends) {
      if (blame.ran(end)) blame.evidence.raise(end.line, 0.85, "feeds_value");
      blame.values(end, blame.ran(end) ? 1 : 0);
      blame.control(end, 0.95);
    }
    if ("stdin" in test) {
      const { tokens, mismatches: all } = compareOutput(test.stdout, execution.stdout, execution.writes);
      // What a stopped program had not yet printed says nothing.
      const mismatches = stopped ? all.filter(({ printed }) => printed.length).slice(0, 1) : all;
      output.apply(blame, { input: test.stdin, expected: test.stdout, tokens, mismatches });
    }
    return blame.evidence;
  });

  // Half for the worst that any run shows, and half for how many runs agree.
  const evidence = new Evidence();
  const worst = new Evidence();
  for (const { line, score, reason } of verdicts.flatMap((verdict) => verdict.ranked())) {
    evidence.add(line, score / failing.length / 2, reason);
    worst.raise(line, score, reason);
  }
  for (const { line, score, reason } of worst.ranked()) evidence.add(line, score / 2, reason);
  addCoverage(evidence, runs);
  return evidence;
}
