import type { Language } from "#contracts";
import type { TestReport } from "#contracts/code";
import type { Mark } from "#contracts/marks";
import { say } from "../words.ts";
import { describeError, kindOf } from "./errors.ts";
import { scoreFor } from "./score.ts";

export function markProgram({ passedCount, results }: TestReport, fullMarks: number, language: Language): Mark {
  const score = scoreFor(passedCount / results.length, fullMarks);
  const failures = results.filter(({ outcome }) => outcome !== "passed");
  // A visible test says more about what went wrong.
  const failure = failures.find(({ shown }) => shown) ?? failures[0];
  if (!failure) return { status: "proposed", by: "tests", score };

  const { outcome, fault, shown } = failure;
  const error = outcome === "compile_error" ? "compile" : kindOf(fault?.cause ?? shown?.difference?.kind, "code");
  const advice = fault?.explanation ?? say("comment.error", language, { ...describeError(error, language) });
  const comment = [
    say("comment.tests", language, { passed: passedCount, total: results.length }),
    fault?.line ? say("comment.at-line", language, { line: fault.line, comment: advice }) : advice,
  ].join("\n");
  return { status: "proposed", by: "tests", score, error, comment };
}
