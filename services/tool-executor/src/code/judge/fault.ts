import type { Language } from "#contracts";
import type { Fault } from "#contracts/code";
import { wording } from "#prompts";
import type { Execution, Finding } from "../languages/program.ts";
import { ancestors, type Outline } from "../source/outline.ts";
import { clip } from "./compare.ts";

const FULL_WIDTH = /[\u3000-\u303f\uff01-\uff5e‘’“”]/;
const MAX_MESSAGE_LENGTH = 300;

export const explain = (key: string, language: Language): string => wording("faults/explanations", key, language);

/** A time-out lands anywhere inside the loop that caused it. Of those around it, a `while` is the likeliest not to end. */
function runawayLoop(lines: number[], outline: Outline): number | undefined {
  const loops = lines
    .flatMap((line) => outline.on(line).slice(-1))
    .flatMap((statement) => [statement, ...ancestors(statement)])
    .filter(({ kind }) => kind === "loop");
  return (loops.find(({ code }) => code.startsWith("while")) ?? loops[0])?.line;
}

function locate({ cause, lines }: Finding, outline: Outline): number | undefined {
  if (cause === "too_slow" || cause === "too_much_output") return runawayLoop(lines, outline) ?? lines[0];
  // The stack runs out wherever it happens to; the call that repeats is one frame up.
  if (cause === "endless_recursion") return lines[1] ?? lines[0];
  return lines[0];
}

export function faultOf({ finding, verdict }: Execution, outline: Outline, language: Language): Fault | undefined {
  if (!finding) return undefined;
  const found = locate(finding, outline);
  const line = found && Math.min(found, outline.lineAt(outline.source.trimEnd().length));
  const mistyped = verdict === "compile_error" && line && FULL_WIDTH.test(outline.code.split("\n")[line - 1] ?? "");
  const cause = mistyped ? "chinese_punctuation" : finding.cause;
  const message = finding.message && clip(finding.message, MAX_MESSAGE_LENGTH);
  return { cause, line, explanation: explain(`cause.${cause}`, language), message };
}
