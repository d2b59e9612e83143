export type Cell = string | number | boolean | null;

export const XLSX_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
export const CSV_TYPE = "text/csv; charset=utf-8";

/** Text that a spreadsheet would run gets a leading apostrophe. The byte-order mark makes Excel read UTF-8. */
export async function writeCsv(rows: Cell[][], { bom = true } = {}): Promise<Uint8Array> {
  const csv = await import("hucre/csv");
  return Buffer.from(csv.writeCsv(rows, { bom, escapeFormulae: true, lineSeparator: "\r\n" }));
}

/** The same, a batch of records at a time, for a file too large to hold. */
export async function* streamCsv<Column extends string>(
  columns: readonly Column[],
  batches: AsyncIterable<Record<Column, Cell>[]>,
): AsyncGenerator<Uint8Array | string> {
  yield await writeCsv([[...columns]]);
  for await (const records of batches) {
    if (records.length === 0) continue;
    const rows = records.map((record) => columns.map((column) => record[column]));
    yield "\r\n";
    yield await writeCsv(rows, { bom: false });
  }
}

/** Strings are stored as strings, so none is ever a formula. The first row stays in view. */
export async function writeXlsx(sheets: { name: string; rows: Cell[][] }[]): Promise<Uint8Array> {
  const xlsx = await import("hucre/xlsx");
  return xlsx.writeXlsx({
    sheets: sheets.map(({ name, rows }) => ({
      name: name.replace(/[\\/?*[\]:']/g, " ").slice(0, 31),
      rows,
      freezePane: { rows: 1 },
      columns: rows[0]?.map(() => ({ width: 18 })),
    })),
  });
}
