import Table from "cli-table3";
import { type Comparison, missesOf } from "./compare.ts";
import type { CaseResult, Figure, SuiteResult } from "./evaluate.ts";
import type { Judgement } from "./judge.ts";

export type Row = Record<string, string | number | undefined>;

const CASES_SHOWN = 10;

const cell = (value: Row[string]) =>
  typeof value === "number" && !Number.isInteger(value) ? value.toFixed(Math.abs(value) < 10 ? 2 : 1) : (value ?? "");

export function table(rows: Row[]): string {
  const head = [...new Set(rows.flatMap(Object.keys))];
  const drawn = new Table({ head, style: { head: [], border: [], compact: true } });
  drawn.push(...rows.map((row) => head.map((column) => cell(row[column]))));
  return drawn.toString();
}

const percent = (share: number): string => (Number.isNaN(share) ? "" : `${(100 * share).toFixed(1)}%`);

function target({ atLeast, atMost, met }: Figure): string {
  const bounds = [atLeast !== undefined && `≥ ${percent(atLeast)}`, atMost !== undefined && `≤ ${percent(atMost)}`];
  return [...bounds, !met && "MISSED"].filter(Boolean).join(" ");
}

export const figureRows = ({ figures, judgement }: SuiteResult): Row[] =>
  [...figures, ...(judgement ? [asFigure(judgement)] : [])].map((figure) => ({
    figure: figure.name,
    count: `${figure.count} of ${figure.n}`,
    share: percent(figure.count / figure.n),
    "95% interval": figure.interval.map(percent).join(" to "),
    target: target(figure),
  }));

const asFigure = (judgement: Judgement): Figure => ({
  ...judgement,
  name: `good, model-judged by ${judgement.model}`,
  met: true,
});

/** The scorers that a case went against. */
export const faultsOf = (result: CaseResult, figures: Figure[]): Figure[] =>
  figures.filter((figure) => missesOf(result, figure));

function listed(heading: string, lines: string[]): string[] {
  if (lines.length === 0) return [];
  return [`${heading} (${lines.length}):`, ...lines.slice(0, CASES_SHOWN).map((line) => `  ${line}`)];
}

export function describeResult(result: SuiteResult): string {
  const { figures, cases, judgement } = result;
  const missed = cases.flatMap((scored) => {
    const faults = faultsOf(scored, figures);
    return faults.some(({ met }) => !met) ? [`${scored.id}: ${faults.map(({ name }) => name).join(", ")}`] : [];
  });
  const setAside = judgement?.verdicts.filter(({ forAPerson }) => forAPerson) ?? [];
  return [
    table(figureRows(result)),
    ...listed("Cases that missed", missed),
    ...listed(
      "Cases that could not be run",
      cases.flatMap(({ id, error }) => (error ? [`${id}: ${error}`] : [])),
    ),
    ...listed(
      "Set aside for a person to check the judge",
      setAside.map(({ id, reason }) => `${id}: ${reason}`),
    ),
  ].join("\n");
}

const shareOf = (figure?: Figure) => figure && `${percent(figure.count / figure.n)} of ${figure.n}`;

export const comparisonRows = ({ figures }: Comparison): Row[] =>
  figures.map(({ name, before, after, worse, better, p }) => ({
    figure: name,
    before: shareOf(before),
    after: shareOf(after),
    "cases worse": worse,
    "cases better": better,
    "p (sign test)": worse + better > 0 ? p.toPrecision(2) : "",
  }));

export function describeComparison(comparison: Comparison): string {
  const moved = (way: "worse" | "better") =>
    comparison.changes.flatMap((change) => (change[way].length > 0 ? [`${change.id}: ${change[way].join(", ")}`] : []));
  return [
    `\n${comparison.suite}: compared case by case`,
    table(comparisonRows(comparison)),
    ...listed("Worse", moved("worse")),
    ...listed("Better", moved("better")),
    ...listed("Not the same case in both runs", comparison.unmatched),
  ].join("\n");
}

/** A log, unlike a terminal, gets a line at each quarter of a long run. */
export function showProgress(done: number, total: number): void {
  if (process.stderr.isTTY) process.stderr.write(done < total ? `\r${done} of ${total}` : "\r\x1b[K");
  else if (total >= 100 && done % Math.ceil(total / 4) === 0) console.error(`${done} of ${total}`);
}
