import { type CodeTest, type Diagnosis, diagnoseCode } from "#contracts/code";
import type { Client } from "#service-kit";
import { slownessOf } from "./reading/slowness.ts";
import type { Finding, Program } from "./teaching/lesson.ts";

const LONGEST_SHOWN = 400;
const SLOW_MS = 1000;
const LARGE_INPUT = /\d{6}|[\s\S]{200}/;

const cut = (text: string) => (text.length > LONGEST_SHOWN ? `${[...text].slice(0, LONGEST_SHOWN).join("")}…` : text);

function kindOf(
  { passed, passedCount, results, run, fault, firstFailing }: Diagnosis,
  program: Program,
): Finding["kind"] {
  if (passed) return run ? "ran" : "passed";
  if (run && fault?.cause === "missing_input" && !program.stdin) return "needs-input";
  if ((run?.verdict ?? results[0]?.outcome) === "compile_error" || firstFailing?.outcome === "compile_error")
    return "uncompiled";
  // Running out of time on a small input is a loop that never ends, and no matter of efficiency.
  const isOnlyLate = results.every(({ outcome }) => ["passed", "time_limit", "not_run"].includes(outcome));
  if (passedCount > 0 && isOnlyLate && (!firstFailing || LARGE_INPUT.test(firstFailing.shown?.input ?? "")))
    return "too-slow";
  return fault && firstFailing?.outcome !== "wrong_output" ? "stopped" : "wrong";
}

function findingOf(diagnosis: Diagnosis, program: Program): Finding {
  const { passedCount, results, run, fault, firstFailing, suspects } = diagnosis;
  const kind = kindOf(diagnosis, program);
  const shown = kind === "uncompiled" ? undefined : firstFailing?.shown;
  const isLate = kind === "too-slow" || results.some(({ cpuMs }) => cpuMs > SLOW_MS);
  return {
    kind,
    tests: run ? undefined : { passed: passedCount, total: results.length },
    failing: shown && { input: cut(shown.input), expected: cut(shown.expected), actual: cut(shown.actual) },
    output: run?.stdout ? cut(run.stdout) : undefined,
    cause: kind === "wrong" ? undefined : fault?.cause,
    difference: shown?.difference?.kind,
    suspects: kind === "needs-input" ? [] : suspects.slice(0, 3),
    slowness: slownessOf(program.source) ?? (isLate ? "measured" : undefined),
  };
}

/** Runs a pupil's program: against the exercise's tests, or else against the case that the pupil told of. */
export async function examine(client: Client, pupilId: string, program: Program, tests: CodeTest[]): Promise<Finding> {
  const { language, source, stdin = "", expected } = program;
  const diagnose = (against: CodeTest[]) =>
    client.call(diagnoseCode, { language, source, stdin, pupilId, tests: against });
  try {
    const diagnosis = await diagnose(tests);
    // A pupil leaves prompts and labels out of what they expect, so output that holds it counts as right.
    const printed = ` ${diagnosis.run?.stdout.replace(/[^\w.-]+/g, " ")} `;
    const isUnexpected =
      expected &&
      diagnosis.run?.verdict === "ok" &&
      !printed.includes(` ${expected.replace(/[^\w.-]+/g, " ").trim()} `);
    if (!isUnexpected) return findingOf(diagnosis, program);
    const told = findingOf(await diagnose([{ stdin, stdout: expected, hidden: false }]), program);
    return { ...told, kind: told.kind === "passed" ? "ran" : told.kind, tests: undefined };
  } catch {
    return { kind: "not-run", suspects: [] };
  }
}
