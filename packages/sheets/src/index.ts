export type { Columns } from "./header.ts";
export { describeSheetProblem, isOverLimit, type SheetProblem } from "./problems.ts";
export { readTable } from "./read.ts";
export type { TableRow } from "./table.ts";
export { type Cell, CSV_TYPE, streamCsv, writeCsv, writeXlsx, XLSX_TYPE } from "./write.ts";
