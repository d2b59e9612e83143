import { zipSync } from "fflate";
import { readXlsx, writeXlsx as writeWorkbook } from "hucre";
import iconv from "iconv-lite";
import { describe, expect, it } from "vitest";
import { readTable, writeCsv, writeXlsx } from "./index.ts";
import { parseTable } from "./table.ts";

const columns = {
  number: { heading: { zh: "学号", en: "Student number" }, synonyms: ["学籍号"], required: true },
  name: { heading: { zh: "姓名", en: "Name" }, required: true },
  group: { heading: { zh: "班级", en: "Class" } },
};
const clean = "学号,姓名,班级\n007,李玥,三1班\n008,王小明,三1班\n";
const expected = [
  { number: "007", name: "李玥", group: "三1班" },
  { number: "008", name: "王小明", group: "三1班" },
];
const parse = (file) => parseTable(typeof file === "string" ? Buffer.from(file) : file, columns);
const cellsOf = async (file) => (await parse(file)).rows.map((row) => row.cells);

describe("a table re-saved", () => {
  it.each([
    ["as GBK", iconv.encode(clean, "gbk")],
    ["with a byte-order mark and CRLF", `\ufeff${clean.replaceAll("\n", "\r\n")}`],
    ["as Excel's Unicode text", iconv.encode(clean.replaceAll(",", "\t"), "utf16le", { addBOM: true })],
    ["with semicolons under a title with commas", `Roster, autumn, 2026\n\n${clean.replaceAll(",", ";")}`],
    ["with empty rows", clean.replaceAll("\n", "\n,,\n\n")],
    ["with its header on every page", clean.replace("008", "学号,姓名,班级\n008")],
    ["with decorated headings", clean.replace("学号,姓名,班级", "*学 号（必填）,姓名 Name,CLASS")],
    ["with a space before a quoted cell", clean.replace("李玥", ' "李玥"')],
    ["with protected zeros", clean.replace("007", '"=""007"""').replace("008", "\t008")],
    ["in another order, beside a lesser synonym", "班级,学籍号,姓名,学号\n三1班,G1,李玥,007\n三1班,G2,王小明,008"],
  ])("%s gives the same cells", async (_, file) => {
    expect(await cellsOf(file)).toEqual(expected);
  });

  it("as a workbook keeps formatted zeros and merged cells, and passes over notes and hidden sheets", async () => {
    const zeros = { style: { numFmt: "000" } };
    const roster = {
      name: "名册",
      rows: [["花名册"], ["学号", "姓名", "班级"], [7, "李玥", "三1班"], [8, "王小明", null]],
      cells: new Map([
        ["2,0", { value: 7, ...zeros }],
        ["3,0", { value: 8, ...zeros }],
      ]),
      merges: [{ startRow: 2, endRow: 3, startCol: 2, endCol: 2 }],
    };
    const sheets = [{ name: "说明", rows: [["请勿改动"]] }, roster, { ...roster, name: "去年", hidden: true }];
    expect(await cellsOf(await writeWorkbook({ sheets }))).toEqual(expected);
  });
});

it("numbers rows as the spreadsheet does", async () => {
  expect((await parse(`标题\n\n${clean}`)).rows.map(({ row }) => row)).toEqual([4, 5]);
});

it("shows that a long number has lost its last digits", async () => {
  const rows = [
    ["学号", "姓名"],
    [110101201801010000, "李玥"],
  ];
  expect(await cellsOf(await writeXlsx([{ name: "a", rows }]))).toEqual([{ number: "1.10101E+17", name: "李玥" }]);
});

it.each([
  ["missing-columns", "学号,班级\n1,三1班"],
  ["repeated-column", "学号,姓名,学号,姓名\n1,甲,2,乙"],
  ["empty", " \n"],
  ["encoding", iconv.encode("Number,Name\n1,José García", "cp1252")],
  ["unreadable", zipSync({ "word/document.xml": Buffer.from("<w/>") })],
  ["too-many-rows", `学号,姓名\n${"1,a\n".repeat(50_001)}`],
  ["too-complex", zipSync({ "xl/sharedStrings.xml": new Uint8Array(121 * 1024 * 1024) }, { level: 0 })],
])("names the problem %s", async (kind, file) => {
  expect((await parse(file)).problem.kind).toBe(kind);
});

it("refuses a file past 20 MB without opening it", async () => {
  expect(await readTable(new Uint8Array(20 * 1024 * 1024 + 1), columns)).toEqual({
    problem: { kind: "too-many-bytes" },
  });
});

it("writes no formula, and reads its own CSV back in another process", async () => {
  const rows = [
    ["学号", "姓名"],
    ["007", "=1+1"],
  ];
  const csv = await writeCsv(rows);
  expect(Buffer.from(csv).toString()).toContain("'=1+1");
  expect((await readTable(csv, columns)).rows[0].cells).toEqual({ number: "007", name: "=1+1" });

  const [sheet] = (await readXlsx(await writeXlsx([{ name: "a/b", rows }]))).sheets;
  expect(sheet.rows).toEqual(rows);
  expect(sheet.cells?.get("1,1")?.formula).toBeUndefined();
});
