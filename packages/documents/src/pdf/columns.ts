import type { Line } from "./lines.ts";

// In characters. A table's cells are seldom both this wide, row after row.
const COLUMN_WIDTH = 12;
const FEWEST_ROWS = 3;

const isWide = (cell?: Line) => cell !== undefined && cell.right - cell.left >= cell.size * COLUMN_WIDTH;

/** Two spaces part the cells of a table. */
function asOneLine(cells: Line[]): Line[] {
  const [first, last] = [cells[0], cells.at(-1)];
  const text = cells.map((cell) => cell.text).join("  ");
  return first && last ? [{ ...first, text, right: last.right, hasCells: cells.length > 1 }] : [];
}

function linesOf(rows: Line[][]): Line[] {
  const full = rows.filter(([left, right]) => isWide(left) && isWide(right)).length;
  const areColumns = full >= Math.max(FEWEST_ROWS, rows.length / 2);
  return areColumns ? [0, 1].flatMap((side) => rows.flatMap((row) => row[side] ?? [])) : rows.flatMap(asOneLine);
}

/** Some programs write two columns of text a row at a time, straight across the page. This reads them downwards. */
export function inReadingOrder(rows: Line[][]): Line[] {
  const stretches: Line[][][] = [];
  for (const [at, row] of rows.entries()) {
    if (row.length === 2 && rows[at - 1]?.length === 2) stretches.at(-1)?.push(row);
    else stretches.push([row]);
  }
  return stretches.flatMap(linesOf);
}
