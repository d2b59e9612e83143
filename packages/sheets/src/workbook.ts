import { unzipSync } from "fflate";
import Fraction from "fraction.js";
import { type CellValue, EncryptedFileError, formatValue, read, type Sheet } from "hucre";
import { type Grid, isZip } from "./format.ts";
import { HEADER_SEARCH_ROWS } from "./header.ts";
import { MAX_SHEET_ROWS, type SheetProblem } from "./problems.ts";

const MAX_UNPACKED_BYTES = 120 * 1024 * 1024;
const EXCEL_DIGITS = 15;

/** A cell as its author meant it: 7 under the format 000 is "007", and a date is ISO. */
function cellText(value: CellValue, format = ""): string {
  if (value instanceof Date) return value.toISOString().replace(/T00:00:00\.000Z$/, "");
  if (typeof value !== "number") return String(value ?? "");
  // Excel has already replaced the later digits with zeros, so they must not pass for real ones.
  if (Math.abs(value) >= 10 ** EXCEL_DIGITS) return value.toExponential(5).toUpperCase();
  const rounded = Number(value.toPrecision(EXCEL_DIGITS));
  // 1/3 under a fraction format is stored as 0.333…, which is another number.
  if (/\?\/[?\d]/.test(format)) return new Fraction(value).toFraction(true);
  if (format.endsWith("%")) return `${Number((value * 100).toPrecision(EXCEL_DIGITS))}%`;
  return Number.isInteger(value) && /^("[^"]*")?00+$/.test(format) ? formatValue(value, format) : String(rounded);
}

function gridOf({ name, rows: values, cells, merges = [] }: Sheet): Grid {
  const rows = values.map((row, r) => row.map((value, c) => cellText(value, cells?.get(`${r},${c}`)?.style?.numFmt)));
  // A class written once beside its pupils, in a cell merged downwards, belongs to each of them.
  for (const { startRow, endRow, startCol } of merges) {
    for (const row of rows.slice(startRow + 1, endRow + 1)) row[startCol] = rows[startRow]?.[startCol] ?? "";
  }
  return { name, rows };
}

/** Measures an xlsx before parsing it, which takes many times as long. */
function excessOf(bytes: Uint8Array): SheetProblem | undefined {
  let unpackedBytes = 0;
  const sheets = unzipSync(bytes, {
    filter: ({ name, originalSize }) => {
      unpackedBytes += originalSize;
      return unpackedBytes <= MAX_UNPACKED_BYTES && name.startsWith("xl/worksheets/sheet");
    },
  });
  if (unpackedBytes > MAX_UNPACKED_BYTES) return { kind: "too-complex" };
  const filledRows = Object.values(sheets)
    .flatMap((xml) => Buffer.from(xml).toString("latin1").split("</row>"))
    .filter((row) => row.includes("<v>") || row.includes("<is>"));
  const allowance = HEADER_SEARCH_ROWS * Object.keys(sheets).length;
  return filledRows.length > MAX_SHEET_ROWS + allowance ? { kind: "too-many-rows" } : undefined;
}

/** The visible sheets of an xlsx, xls or ods file. */
export async function readWorkbook(bytes: Uint8Array): Promise<Grid[] | SheetProblem> {
  try {
    const excess = isZip(bytes) ? excessOf(bytes) : undefined;
    if (excess) return excess;
    const { sheets } = await read(bytes, { readStyles: true, sheets: (sheet) => !sheet.hidden && !sheet.veryHidden });
    return sheets.map(gridOf);
  } catch (error) {
    return { kind: error instanceof EncryptedFileError ? "encrypted" : "unreadable" };
  }
}
