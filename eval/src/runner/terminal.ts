import Table from "cli-table3";
import type { Figure, SuiteResult } from "./evaluate.ts";

export type Row = Record<string, string | number | undefined>;

const cell = (value: Row[string]) =>
  typeof value === "number" && !Number.isInteger(value) ? value.toFixed(Math.abs(value) < 10 ? 2 : 1) : (value ?? "");

export function table(rows: Row[]): string {
  const head = [...new Set(rows.flatMap(Object.keys))];
  const drawn = new Table({ head, style: { head: [], border: [], compact: true } });
  drawn.push(...rows.map((row) => head.map((column) => cell(row[column]))));
  return drawn.toString();
}

export const percent = (share: number): string => (Number.isNaN(share) ? "" : `${(100 * share).toFixed(1)}%`);

function target({ atLeast, atMost, met }: Figure): string {
  const bounds = [atLeast !== undefined && `≥ ${percent(atLeast)}`, atMost !== undefined && `≤ ${percent(atMost)}`];
  return [...bounds, !met && "MISSED"].filter(Boolean).join(" ");
}

export function describeResult({ figures, cases }: SuiteResult): string {
  const rows = figures.map((figure) => ({
    figure: figure.name,
    count: `${figure.count} of ${figure.n}`,
    share: percent(figure.count / figure.n),
    "95% interval": figure.interval.map(percent).join(" to "),
    target: target(figure),
  }));
  const errors = cases.filter(({ error }) => error);
  const failures = errors.slice(0, 5).map(({ id, error }) => `  ${id}: ${error}`);
  return [table(rows), ...(errors.length > 0 ? [`${errors.length} cases could not be run:`, ...failures] : [])].join(
    "\n",
  );
}

export function showProgress(done: number, total: number): void {
  if (process.stderr.isTTY) process.stderr.write(done < total ? `\r${done} of ${total}` : "\r\x1b[K");
}
