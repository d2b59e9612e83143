import type { Heading, SheetProblem } from "./problems.ts";

export interface Column {
  /** The heading that templates use and messages name. */
  heading: Heading;
  /** Other headings for it. Where a sheet has several, the earliest in this list wins. */
  synonyms?: string[];
  required?: boolean;
}
export type Columns<Key extends string> = Record<Key, Column>;

export interface Header<Key extends string> {
  index: number;
  positions: [Key, number][];
}

/** Room for a title, a note and empty rows. */
export const HEADER_SEARCH_ROWS = 50;

const letters = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/** "*姓 名（必填）" and "姓名 Name" both spell 姓名. */
function spellings(cell: string): string[] {
  const text = cell.slice(0, 100).normalize("NFKC");
  const bare = letters(text.replace(/[([【].*?[)\]】]/g, ""));
  const [, chinese = "", english = ""] = /^(\p{sc=Han}+)([a-z]+)$/u.exec(bare) ?? [];
  return [letters(text), bare, chinese, english];
}

/** Where a column stands in a row: more than one place is an ambiguity. */
function placesOf({ heading, synonyms = [] }: Column, row: string[][]): number[] {
  const names = [heading.zh, heading.en, ...synonyms].map(letters);
  // An exact heading beats one that matches only without its brackets, such as 姓名(家长).
  for (const depth of [1, 4]) {
    for (const name of names) {
      const places = row.flatMap((cell, place) => (cell.slice(0, depth).includes(name) ? [place] : []));
      if (places.length > 0) return places;
    }
  }
  return [];
}

/** Finds the first row that names every required column, or says what the nearest one lacks. */
export function findHeader<Key extends string>(rows: string[][], columns: Columns<Key>): Header<Key> | SheetProblem {
  const wanted = Object.entries(columns) as [Key, Column][];
  const required = wanted.map(([, column]) => column).filter((column) => column.required);
  let nearest = { row: 1, missing: required };
  for (const [index, cells] of rows.slice(0, HEADER_SEARCH_ROWS).entries()) {
    const row = cells.map(spellings);
    const missing = required.filter((column) => placesOf(column, row).length === 0);
    if (missing.length < nearest.missing.length) nearest = { row: index + 1, missing };
    if (missing.length > 0) continue;

    const positions: [Key, number][] = [];
    for (const [key, column] of wanted) {
      const [place, another] = placesOf(column, row);
      if (another !== undefined) return { kind: "repeated-column", row: index + 1, heading: cells[another] ?? "" };
      if (place !== undefined) positions.push([key, place]);
    }
    if (positions.length > 0) return { index, positions };
  }
  return { kind: "missing-columns", row: nearest.row, headings: nearest.missing.map(({ heading }) => heading) };
}
