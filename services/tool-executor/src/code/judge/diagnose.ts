import type { Language } from "#contracts";
import type { CodeTest, Diagnosis, Fault, Suspect } from "#contracts/code";
import type { Workbench } from "../languages/program.ts";
import type { Outline } from "../source/outline.ts";
import { findSuspects } from "../suspects/find-suspects.ts";
import { faultOf } from "./fault.ts";
import { reportOf } from "./report.ts";
import { runOnce } from "./run-once.ts";
import { runTests } from "./run-tests.ts";

interface Request {
  tests: CodeTest[];
  stdin: string;
  language: Language;
}

const atFault = (fault: Fault | undefined, outline: Outline): Suspect[] =>
  fault?.line ? [{ line: fault.line, reason: "fault", region: outline.regionOf(fault.line) }] : [];

export async function diagnose(
  bench: Workbench,
  outline: Outline,
  { tests, stdin, language }: Request,
): Promise<Diagnosis> {
  if (tests.length === 0) {
    const execution = await runOnce(bench, outline, stdin);
    const { verdict, stdout, stderr } = execution;
    const fault = faultOf(execution, outline, language);
    const run = { verdict, stdout, stderr };
    return { passed: verdict === "ok", passedCount: 0, results: [], run, fault, suspects: atFault(fault, outline) };
  }

  const attempts = await runTests(bench, outline, tests);
  const report = reportOf(attempts, outline, language);
  if (report.passed) return { ...report, suspects: [] };

  const failures = report.results.filter(({ outcome }) => outcome !== "passed" && outcome !== "not_run");
  const visible = failures.filter(({ hidden }) => !hidden);
  const stopped = [...visible, ...failures].find(({ outcome }) => outcome !== "wrong_output");
  const suspects =
    stopped?.outcome === "compile_error"
      ? atFault(stopped.fault, outline)
      : await findSuspects(bench, outline, attempts, stopped?.fault);
  return { ...report, fault: stopped?.fault, firstFailing: visible[0], suspects };
}
