import { memoize } from "es-toolkit";
import { z } from "zod";
import type { Language } from "#contracts";
import type { Cause } from "#contracts/code";
import { readCatalogue } from "#prompts";
import { type Finding, lineOf, type Program } from "./lesson.ts";

const cued = z.record(z.string(), z.object({ cue: z.string().optional() }));

const cuesOf = memoize((name: string) =>
  (["zh", "en"] satisfies Language[]).flatMap((language) =>
    Object.entries(cued.parse(readCatalogue(name, language))).flatMap(([id, { cue }]) =>
      cue ? [{ id, cue: new RegExp(cue, "iu") }] : [],
    ),
  ),
);

const named = (name: string, text: string) => cuesOf(name).find(({ cue }) => cue.test(text))?.id;

/** The kind of task that a statement sets, among those that have hints of their own. */
export const taskIn = (statement: string): string => named("code/tasks", statement) ?? "general";

/** The concept that a pupil's question is about. */
export const conceptIn = (question: string): string | undefined => named("code/concepts", question);

const BY_CAUSE: Record<string, Cause[]> = {
  punctuation: ["chinese_punctuation"],
  statements: ["syntax", "missing_semicolon", "missing_colon", "missing_main"],
  pairs: ["unbalanced_brackets", "unclosed_string"],
  indentation: ["indentation"],
  condition: ["assignment_as_comparison", "failed_assertion"],
  names: ["unknown_name", "unknown_member", "unknown_library", "declared_twice"],
  types: ["wrong_type", "bad_format"],
  functions: ["wrong_arguments", "missing_return"],
  "initial-value": ["uninitialised", "null_value"],
  division: ["division_by_zero"],
  index: ["index_out_of_range", "missing_key", "invalid_memory"],
  input: ["missing_input", "unreadable_input"],
  recursion: ["endless_recursion"],
  "endless-loop": ["too_slow", "too_much_output", "too_much_memory"],
};

const BY_LINE: [string, RegExp][] = [
  ["loop-bounds", /^(?:for|while)\b/],
  ["condition", /^(?:\}? ?else )?(?:if|elif)\b/],
  ["input", /\b(?:input|scanf|cin|next[A-Z]\w*)\b/],
  ["initial-value", /^[\w ,]+= ?-?[\d.]+;?$|^(?:int|long|float|double) [\w, ]+;$/],
  ["division", /[\w)] ?(?:\/|% )/],
  ["index", /\w\[/],
  ["functions", /^return\b/],
];

/** The concept behind a fault: from its cause, from how the output differs, or from what the suspect line does. */
export function conceptBehind(
  { cause, difference, suspects: [suspect] }: Finding,
  program: Program | undefined,
): string {
  const byCause = Object.entries(BY_CAUSE).find(([, causes]) => cause && causes.includes(cause))?.[0];
  if (byCause) return byCause;
  if (difference === "number_format") return "number-format";
  const line = lineOf(program, suspect?.line);
  if (suspect?.reason === "prints_difference" && difference !== "wrong_value") return "exact-output";
  if (/^(?:System|print|cout|puts)|input\(["']/.test(line) && difference && difference !== "wrong_value")
    return "exact-output";
  return BY_LINE.find(([, pattern]) => pattern.test(line.replace(/"[^"]*"/g, '""')))?.[0] ?? "calculation";
}
