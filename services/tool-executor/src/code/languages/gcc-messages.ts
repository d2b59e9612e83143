import type { StepResult } from "../sandbox/cell.ts";
import { causeOf, GCC_COMPILE, GCC_RUNTIME } from "./causes.ts";
import { reported, toLines } from "./execution.ts";
import type { Finding } from "./program.ts";

const SIGFPE = 8;
const SIGSEGV = 11;
// The harness reports at most 32 frames, and only recursion fills nearly all of them with the program's own.
const RECURSION_FRAMES = 24;

const plainQuotes = (text: string) => text.replace(/[‘’]/g, "'");

/** `code` is the source with its comments blanked. */
export function compileFinding(stderr: string, code: string): Finding {
  const text = plainQuotes(stderr);
  const error = /^(\S+?):(\d+):(\d+): (?:fatal )?error: (.*)/m.exec(text);
  if (!error) {
    const [, line, message = ""] = /(?:main\.c(?:pp)?:(\d+).*?)?(undefined reference.*)/.exec(text) ?? [];
    return { cause: causeOf(GCC_COMPILE, message) ?? "syntax", lines: toLines(line), message: message || undefined };
  }
  const [, file = "", line, column, message = ""] = error;
  const cause = causeOf(GCC_COMPILE, message) ?? "syntax";
  // An error inside a template is reported in the library, after the line that asked for it.
  if (!file.startsWith("main.")) {
    return { cause, lines: toLines(/^main\.c(?:pp)?:(\d+):\d+: +required/m.exec(text)?.[1]), message };
  }
  // When a statement is left open, gcc often names the first word of the next one.
  const lines = code.split("\n").slice(0, Number(line));
  const opensLine = lines.pop()?.replaceAll("\t", " ".repeat(8)).search(/\S/) === Number(column) - 1;
  const previous = lines.findLastIndex((earlier) => earlier.trim() && !earlier.startsWith("#"));
  const leftOpen = /^expected .* before/.test(message) && opensLine && /[^;{}\s]\s*$/.test(lines[previous] ?? "");
  if (!leftOpen) return { cause, lines: toLines(line), message };
  return { cause: cause === "syntax" ? "missing_semicolon" : cause, lines: [previous + 1], message };
}

export function warnedLines(stderr: string): number[] {
  const text = plainQuotes(stderr);
  const warnings = text.matchAll(
    /^main\.c(?:pp)?:(\d+):\d+: (?:warning: (?!.*(?:within|explicit braces|char \(\*\))|implicit decl|incompatible implicit|return type def|control reaches)|note: '\w+' was declared here)/gm,
  );
  return [...new Set([...warnings].map(([, line]) => Number(line)))];
}

export function crashCause({ signal, report }: StepResult, stderr: string): Omit<Finding, "lines"> | undefined {
  if (!signal) return undefined;
  const text = plainQuotes(stderr);
  const message = /(runtime error: |AddressSanitizer: |Assertion |what\(\): |terminate called ).*/.exec(text)?.[0];
  const cause = causeOf(GCC_RUNTIME, text);
  if (cause) return { cause, message };
  if (signal === SIGFPE) return { cause: "division_by_zero" };
  const frames = reported(report, "stack").at(-1)?.split(" ").length ?? 0;
  return { cause: signal === SIGSEGV && frames >= RECURSION_FRAMES ? "endless_recursion" : "invalid_memory" };
}
