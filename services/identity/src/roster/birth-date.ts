import { DAY_MS } from "../store.ts";

/** Day 0 of a spreadsheet's dates, which show as bare numbers in a cell that has lost its format. */
const SERIAL_EPOCH = Date.UTC(1899, 11, 30);

const dateOf = (year: number, month: number, day: number) => Date.UTC(year, month - 1, day);

function readings(text: string): number[] {
  if (/^\d{5}$/.test(text)) return [SERIAL_EPOCH + Number(text) * DAY_MS];

  const [, year, month, day = "31"] = /^((?:19|20)\d\d)\D?(\d\d?)(?:\D?(\d\d?))?/.exec(text) ?? [];
  if (year) return [dateOf(Number(year), Number(month), Number(day))];

  const [, first, second, last] = /^(\d\d?)[-/.](\d\d?)[-/.](\d{4})\b/.exec(text)?.map(Number) ?? [];
  if (first && second && last) {
    return [
      ...(second <= 12 ? [dateOf(last, second, first)] : []),
      ...(first <= 12 ? [dateOf(last, first, second)] : []),
    ];
  }

  const namesMonth = /\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\b.*\b\d{4}$/i.test(text);
  return namesMonth ? [Date.parse(`${text} UTC`)] : [];
}

/** Of the days that a cell could mean, the latest: 03/04/2012 must not make a child older than they are. */
export function readBirthDate(cell: string): Date | undefined {
  const latest = Math.max(...readings(cell.normalize("NFKC")));
  return Number.isFinite(latest) ? new Date(latest) : undefined;
}
