export const MAX_SHEET_BYTES = 20 * 1024 * 1024;
export const MAX_SHEET_ROWS = 50_000;

/** Why a whole file could not be read. */
export type SheetProblem = { sheet?: string } & (
  | { kind: "too-many-bytes" | "too-many-rows" | "too-complex" | "empty" | "encrypted" | "encoding" | "unreadable" }
  | { kind: "missing-columns"; row: number; headings: Heading[] }
  | { kind: "repeated-column"; row: number; heading: string }
);

type Language = "zh" | "en";
export type Heading = Record<Language, string>;

/** Whether the file was refused for its size, and not for what it says. */
export const isOverLimit = ({ kind }: SheetProblem): boolean => kind.startsWith("too-");

export function describeSheetProblem(problem: SheetProblem): Record<Language, string> {
  switch (problem.kind) {
    case "too-many-bytes":
      return { zh: "文件超过 20 MB，请拆分后再上传。", en: "The file is over 20 MB. Split it and upload each part." };
    case "too-many-rows":
      return {
        zh: "文件超过 50,000 行，请拆分后再上传。",
        en: "The file has over 50,000 rows. Split it and upload each part.",
      };
    case "too-complex":
      return {
        zh: "工作簿展开后过大。请只把需要的列复制到新工作簿，或另存为 CSV。",
        en: "The workbook is too large once unpacked. Copy the columns you need into a new one, or save it as CSV.",
      };
    case "empty":
      return { zh: "文件里没有任何内容。", en: "The file is empty." };
    case "encrypted":
      return {
        zh: "文件设有密码，或不是电子表格。请另存为不带密码的 xlsx 或 CSV。",
        en: "The file has a password or is not a spreadsheet. Save it as xlsx or CSV, without a password.",
      };
    case "encoding":
      return {
        zh: "文件里有读不出的字符，它的编码不是 UTF-8 或 GBK。请另存为 xlsx 或“CSV UTF-8”。",
        en: 'Some characters cannot be read, as the file is in neither UTF-8 nor GBK. Save it as xlsx or "CSV UTF-8".',
      };
    case "unreadable":
      return {
        zh: "文件已损坏，或不是电子表格。请用 Excel 或 WPS 另存为 xlsx 或 CSV。",
        en: "The file is damaged or is not a spreadsheet. Save it from Excel or WPS as xlsx or CSV.",
      };
    case "missing-columns":
      return {
        zh: `找不到表头：${problem.headings.map(({ zh }) => `“${zh}”`).join("、")}。请在数据上方的一行写上这些列名。`,
        en: `No column is headed ${problem.headings.map(({ zh, en }) => `"${en}" (${zh})`).join(" or ")}. Name the columns in a row above the data.`,
      };
    case "repeated-column":
      return {
        zh: `有两列都叫“${problem.heading}”。请删去一列；如果是并排的两张表，请改为上下排列。`,
        en: `Two columns are headed "${problem.heading}". Remove one or, if two tables stand side by side, put one below the other.`,
      };
  }
}
