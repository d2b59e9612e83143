import type { Found } from "./found.ts";

export type Line = { text: string; figure?: Found["figures"][number] };

const PAGE_NUMBER = /^(?:.{0,8}第\s*\d+\s*页[\s,，/(（]*(?:共\s*\d+\s*页[)）]?)?|page \d+(?: of \d+)?)$/i;
const TABLE_RULE = /^\|[\s|:-]+\|$/;
const NUMBERED_CELL = /^\d{1,3}\\?(?:[．、]|\.(?!\d))\s*\S/;
const SUM_CELL = /^[^\p{Script=Han}]+[=＝]\$?$/u;
const OPTION_CELL = /^[A-F][.．、]\s*\S/;
/** In the grid at the head of a paper, where its marker writes. */
const SCORE_ROW = /^(?:得分|分数|[阅评]卷人)$/;

export const textOf = (lines: Line[]): string =>
  lines
    .flatMap(({ text, figure }) => (figure ? [] : text))
    .join("\n")
    .replace(/\n{3,}/g, "\n\n")
    .trim();

/** Text copied from a chat has Markdown's marks around its headings, numbers and labels. */
const plain = (text: string) =>
  text
    .replace(/[\u200b\ufeff]/g, "")
    .trim()
    .replace(/^#{1,6}\s+/, "")
    .replace(/^\*\*(.+?)\*\*/, "$1");

/** A row of a Markdown table, or of a table that was pasted with tabs or spaces. */
export const cellsOf = (row: string): string[] =>
  row.startsWith("|")
    ? row
        .split(/(?<!\\)\|/)
        .slice(1, -1)
        .map((cell) => cell.trim().replaceAll("\\|", "|"))
    : row.split(row.includes("\t") ? "\t" : /\s+/).map((cell) => cell.trim());

/** What a table says, if it lists exercises or only lays them out. Any other table is part of a statement. */
function unpacked(table: string[]): string[] {
  const [header = [], ...rows] = table.filter((row) => !TABLE_RULE.test(row)).map(cellsOf);
  const cells = [header, ...rows].flat().filter(Boolean);
  if (header[0] === "题号" && rows.every(([label]) => SCORE_ROW.test(label ?? ""))) return [];
  if (cells.every((cell) => SUM_CELL.test(cell) || OPTION_CELL.test(cell))) return cells;
  if (cells.every((cell) => NUMBERED_CELL.test(cell)))
    return cells.toSorted((a, b) => Number.parseInt(a, 10) - Number.parseInt(b, 10));

  const column = (heading: RegExp) => header.findIndex((cell) => heading.test(cell));
  const [statement, answer] = [column(/^(?:题目|题干|problem|question)$/i), column(/^(?:(?:参考)?答案|answer)$/i)];
  if (statement < 0 || answer < 0) return table;
  return rows.flatMap((row, at) => [`${at + 1}. ${row[statement] ?? ""}`, `答案：${row[answer] ?? ""}`]);
}

/** The lines without what only arranged them on a page. */
export function tidied(given: Line[]): Line[] {
  const lines: Line[] = [];
  let table: string[] = [];
  for (const line of [...given, { text: "" }]) {
    const text = plain(line.text);
    if (text.startsWith("|") && text.endsWith("|") && /^\|[\s-]/.test(text)) table.push(text);
    else {
      for (const row of unpacked(table)) lines.push({ text: row });
      table = [];
      if (!PAGE_NUMBER.test(text)) lines.push({ ...line, text });
    }
  }
  return lines;
}

export const isTableRule = ({ text }: Line): boolean => TABLE_RULE.test(text);
