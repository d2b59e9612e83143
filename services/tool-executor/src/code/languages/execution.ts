import { StringDecoder } from "node:string_decoder";
import type { Cause, Verdict } from "#contracts/code";
import { type StepResult, succeeded } from "../sandbox/cell.ts";
import { RUN_LIMITS } from "../sandbox/limits.ts";
import type { Execution, Finding, Program } from "./program.ts";

const SIGKILL = 9;
const SIGXFSZ = 25;
const MAX_STDERR_BYTES = 64 * 1024;

const LIMIT_CAUSES = {
  time: "too_slow",
  memory: "too_much_memory",
  output: "too_much_output",
  files: "too_much_output",
} as const;

const LIMIT_VERDICTS: Partial<Record<Cause, Verdict>> = {
  too_slow: "time_limit",
  too_much_memory: "memory_limit",
  too_much_output: "output_limit",
};

/** Cuts between characters: the decoder holds back an unfinished one. */
const decode = (bytes: Buffer, maxBytes: number) => new StringDecoder().write(bytes.subarray(0, maxBytes));

/** What follows the keyword, for each line of the harness's report that starts with it. */
export function reported(report: string, keyword: string): string[] {
  return report
    .split("\n")
    .flatMap((line) => (`${line} `.startsWith(`${keyword} `) ? line.slice(keyword.length + 1) : []));
}

export const toLines = (words = ""): number[] =>
  words
    .split(" ")
    .map(Number)
    .filter((line) => Number.isSafeInteger(line) && line > 0);

function limitCause({ limit, signal }: StepResult): Cause | undefined {
  if (limit) return LIMIT_CAUSES[limit];
  // The only other killer is the kernel, when a container is out of memory.
  if (signal === SIGKILL) return "too_much_memory";
  return signal === SIGXFSZ ? "too_much_output" : undefined;
}

/** `explain` reads the language's own messages; `linesOf` turns the report's stack entries into lines. */
export function toExecution(
  result: StepResult,
  explain: (stderr: string) => Omit<Finding, "lines"> | undefined,
  linesOf: (entries?: string) => number[] = toLines,
): Execution {
  const { report } = result;
  const stderr = decode(result.stderr, MAX_STDERR_BYTES);
  const execution: Execution = {
    verdict: "ok",
    stdout: decode(result.stdout, RUN_LIMITS.outputBytes),
    stderr,
    cpuMs: result.cpuMs,
    returned: reported(report, "result").at(-1),
    covered: toLines(reported(report, "covered").join(" ")),
    writes: reported(report, "write").map((entry) => ({
      bytes: Number.parseInt(entry, 10) || 0,
      lines: linesOf(entry.replace(/^\d+/, "")),
    })),
  };
  if (succeeded(result)) return execution;
  const limit = limitCause(result);
  const reason: Omit<Finding, "lines"> = limit ? { cause: limit } : (explain(stderr) ?? { cause: "exit_code" });
  const finding = { ...reason, lines: linesOf(reported(report, "stack").at(-1)) };
  return { ...execution, verdict: LIMIT_VERDICTS[finding.cause] ?? "runtime_error", finding };
}

/** The program of a compilation that failed, or that itself ran into a limit. */
export function unbuilt(result: StepResult, explain: (stderr: string) => Finding): Program {
  const execution = { ...toExecution(result, () => undefined), stdout: "" };
  const failure: Execution = limitCause(result)
    ? execution
    : { ...execution, verdict: "compile_error", finding: explain(execution.stderr) };
  return { compileMs: result.wallMs, warnings: [], run: async () => failure };
}
