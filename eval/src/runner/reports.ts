import nunjucks from "nunjucks";
import { fromRoot } from "#service-kit";
import type { Comparison } from "./compare.ts";
import type { CaseResult, SuiteResult } from "./evaluate.ts";
import { comparisonRows, faultsOf, figureRows } from "./terminal.ts";

const templates = new nunjucks.Environment(new nunjucks.FileSystemLoader(fromRoot("eval", "reports")), {
  autoescape: true,
  trimBlocks: true,
  lstripBlocks: true,
});

// XML has no way to write these, even escaped.
const withoutControls = (text: string) => text.replace(/(?![\t\n\r])[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, "\uFFFD");

/** What the system gave, without the prompts, which would drown it. */
const shown = ({ output, error }: CaseResult) =>
  error ?? JSON.stringify(output, (key, value) => (key === "prompt" ? undefined : value), 2);

function present(result: SuiteResult) {
  const verdicts = new Map(result.judgement?.verdicts.map((verdict) => [verdict.id, verdict]));
  const cases = result.cases.map((scored) => {
    const faults = faultsOf(scored, result.figures);
    return {
      ...scored,
      given: JSON.stringify(scored.case, null, 2),
      shown: shown(scored),
      faults: faults.map(({ name }) => name),
      // A miss that its target allows for fails nothing, so that the report agrees with the exit code.
      failed: faults.some(({ met }) => !met),
      verdict: verdicts.get(scored.id),
    };
  });
  return {
    ...result,
    cases,
    rows: figureRows(result),
    faulty: cases.filter(({ faults, error }) => faults.length > 0 || error),
    setAside: cases.filter(({ verdict }) => verdict?.forAPerson),
    failures: cases.filter(({ failed }) => failed).length + result.figures.filter(({ met }) => !met).length,
    errors: cases.filter(({ error }) => error).length,
  };
}

export const junitOf = (results: SuiteResult[]): string =>
  withoutControls(templates.render("junit.xml.njk", { suites: results.map(present) }));

/** One page that needs no network. */
export const htmlOf = (results: SuiteResult[], comparisons: Comparison[] = []): string =>
  templates.render("report.html.njk", {
    suites: results.map(present),
    comparisons: comparisons.map((comparison) => ({
      ...comparison,
      rows: comparisonRows(comparison),
      changes: comparison.changes.map((change) => ({
        ...change,
        before: shown(change.before),
        after: shown(change.after),
      })),
    })),
  });
