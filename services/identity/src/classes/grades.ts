const CHINESE = ["一", "二", "三", "四", "五", "六", "七", "八", "九", "十", "十一", "十二"];

interface Notation {
  /** Its first group is the year's number. */
  pattern: RegExp;
  /** The school years that come before this notation's year 1. */
  offset: number;
  lastYear: number;
}

const NOTATIONS: Notation[] = [
  { pattern: /(?<=^初中?)([一二三1-3])/, offset: 6, lastYear: 3 },
  { pattern: /(?<=^高中?)([一二三1-3])/, offset: 9, lastYear: 3 },
  { pattern: /(?<=^(?:小学?)?)(十[一二]?|[一二三四五六七八九]|1[0-2]|[1-9])(?=\s*年)/, offset: 0, lastYear: 12 },
  // 三(1)班 and 三1班 name a year; 三班 alone is only "class three".
  { pattern: /^([一二三四五六七八九])(?=[\s(·.-]*[\d一二三四五六七八九十])/, offset: 0, lastYear: 9 },
  { pattern: /(?<=^(?:grade|year|class|g|y)\s*)(1[0-2]|[1-9])(?!\d)/i, offset: 0, lastYear: 12 },
  { pattern: /^(1[0-2]|[1-9])(?=[a-z]$|\s*[(-]\d)/i, offset: 0, lastYear: 12 },
  { pattern: /^([1-9])(?=[01]\d班?$)/, offset: 0, lastYear: 9 },
];

function yearIn(name: string) {
  const plain = name.normalize("NFKC");
  for (const notation of NOTATIONS) {
    const written = notation.pattern.exec(plain)?.[1];
    if (written) return { notation, written, year: CHINESE.indexOf(written) + 1 || Number(written) };
  }
  return undefined;
}

/** The school year, 1 to 12, that a class's name states. */
export function gradeOf(name: string): number | undefined {
  const found = yearIn(name);
  return found && found.notation.offset + found.year;
}

/**
 * What a class is called next year, or null when it leaves. Years 6 and 9 go on only in a school that teaches the
 * year above. A name that states no year, such as 2024级1班, stays.
 */
export function nextYearsName(name: string, gradesTaught: number[]): string | null {
  const found = yearIn(name);
  if (!found) return name;
  const { notation, written, year } = found;
  const grade = notation.offset + year;
  if (year === notation.lastYear || ((grade === 6 || grade === 9) && !gradesTaught.includes(grade + 1))) return null;
  const next = CHINESE.includes(written) ? (CHINESE[year] ?? written) : String(year + 1);
  return name.includes(written) ? name.replace(written, next) : name.normalize("NFKC").replace(written, next);
}

/** One key for the ways a class's name is typed: 三（1）班, 三(1)班 and 三 (1) 班. */
export const classKey = (name: string): string => name.normalize("NFKC").toLowerCase().replace(/\s/g, "");

const collator = new Intl.Collator("zh", { numeric: true });

export const byGradeAndName = (a: { name: string }, b: { name: string }): number =>
  (gradeOf(a.name) ?? 0) - (gradeOf(b.name) ?? 0) || collator.compare(a.name, b.name);
