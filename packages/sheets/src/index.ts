export type { Column, Columns } from "./header.ts";
export { describeSheetProblem, isOverLimit, MAX_SHEET_BYTES, MAX_SHEET_ROWS, type SheetProblem } from "./problems.ts";
export { readTable } from "./read.ts";
export type { Table, TableRow } from "./table.ts";
export { type Cell, CSV_TYPE, streamCsv, writeCsv, writeXlsx, XLSX_TYPE } from "./write.ts";
