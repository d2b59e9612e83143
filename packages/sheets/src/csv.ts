import { parseCsv } from "hucre/csv";
import { decodeText } from "./decode.ts";
import type { Grid } from "./format.ts";
import { type Columns, findHeader, HEADER_SEARCH_ROWS } from "./header.ts";
import type { SheetProblem } from "./problems.ts";

const DELIMITERS = [",", "\t", ";", "，", "|"];
const EXCEL_ROWS = 1_048_576;

/** The delimiter is the one under which the header appears: a title above it would mislead a count. */
export function readCsv<Key extends string>(bytes: Uint8Array, columns: Columns<Key>): Grid[] | SheetProblem {
  const text = decodeText(bytes);
  if (text.includes("\0")) return { kind: "unreadable" };
  if (text.includes("\ufffd")) return { kind: "encoding" };
  const parse = (delimiter: string, maxRows: number, source = text) =>
    parseCsv(source, { delimiter, maxRows, typeInference: false, unescapeFormulae: true }) as string[][];
  const top = text.slice(0, 64_000);
  const missingUnder = (delimiter: string) => {
    const header = findHeader(parse(delimiter, HEADER_SEARCH_ROWS, top), columns);
    return "headings" in header ? header.headings.length : 0;
  };
  const [delimiter = ","] = DELIMITERS.toSorted((a, b) => missingUnder(a) - missingUnder(b));
  const rows = parse(delimiter, EXCEL_ROWS + 1);
  return rows.length > EXCEL_ROWS ? { kind: "too-many-rows" } : [{ rows }];
}
