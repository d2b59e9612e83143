import { type Grid, isWorkbook } from "./format.ts";
import { type Columns, findHeader, type Header } from "./header.ts";
import { MAX_SHEET_ROWS, type SheetProblem } from "./problems.ts";

export interface TableRow<Key extends string> {
  /** The sheet's name, in a workbook. */
  sheet?: string;
  /** As the spreadsheet numbers it, from 1. */
  row: number;
  /** Trimmed text. A column that the sheet lacks is absent; an empty cell is "". */
  cells: Partial<Record<Key, string>>;
  /** A CSV line with more cells than the header: an unquoted comma has probably shifted them. */
  spills?: true;
}
export type Table<Key extends string> = { rows: TableRow<Key>[] } | { problem: SheetProblem };

/** Also undoes `="007"`, with which exporters protect leading zeros, and quotes that a space has hidden from the parser. */
const tidy = (cell = "") =>
  cell
    .replace(/[\u200b\u200e\u200f\u202a-\u202e\ufeff]/g, "")
    .trim()
    .replace(/^=?"([^"]*)"$/, "$1");

function rowsUnder<Key extends string>({ name, rows }: Grid, { index, positions }: Header<Key>): TableRow<Key>[] {
  const headings = rows[index] ?? [];
  // Printed lists repeat their title and header on every page.
  const furniture = new Set(rows.slice(0, index + 1).map((row) => positions.map(([, at]) => tidy(row[at])).join("\0")));
  return rows.flatMap((row, at) => {
    if (at <= index) return [];
    const texts = positions.map(([, place]) => tidy(row[place]));
    if (texts.every((text) => text === "") || furniture.has(texts.join("\0"))) return [];
    const cells = Object.fromEntries(positions.map(([key], column) => [key, texts[column]]));
    const spills = name === undefined && row.slice(headings.length).some((cell) => tidy(cell) !== "");
    return [
      { sheet: name, row: at + 1, cells: cells as TableRow<Key>["cells"], ...(spills && { spills: true as const }) },
    ];
  });
}

/** The rows under the header of every sheet that has one. Blocks while it works: see `readTable`. */
export async function parseTable<Key extends string>(bytes: Uint8Array, columns: Columns<Key>): Promise<Table<Key>> {
  const grids = isWorkbook(bytes)
    ? await (await import("./workbook.ts")).readWorkbook(bytes)
    : (await import("./csv.ts")).readCsv(bytes, columns);
  if (!Array.isArray(grids)) return { problem: grids };
  const required = Object.values<Columns<Key>[Key]>(columns).filter((column) => column.required).length;

  const tables: TableRow<Key>[][] = [];
  let headerless: SheetProblem = { kind: "empty" };
  for (const grid of grids.filter(({ rows }) => rows.some((row) => row.some((cell) => tidy(cell) !== "")))) {
    const header = findHeader(grid.rows, columns);
    if ("positions" in header) tables.push(rowsUnder(grid, header));
    // A sheet of notes is passed over; one that is nearly a table must not be dropped in silence.
    else if ("headings" in header && header.headings.length === required) headerless = header;
    else return { problem: { ...header, sheet: grid.name } };
  }
  if (tables.length === 0) return { problem: headerless };
  const rows = tables.flat();
  return rows.length > MAX_SHEET_ROWS ? { problem: { kind: "too-many-rows" } } : { rows };
}
