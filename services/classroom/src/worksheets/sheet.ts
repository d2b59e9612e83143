import type { Columns, TableRow } from "#sheets";
import { pointNamed } from "../points/points.ts";
import { type Found, type Note, validMarks, type Worksheet } from "./found.ts";

export const EXERCISE_COLUMNS = {
  statement: {
    heading: { zh: "题目", en: "Problem" },
    synonyms: ["题干", "试题", "题目内容", "问题", "question", "statement", "exercise"],
    required: true,
  },
  answer: { heading: { zh: "答案", en: "Answer" }, synonyms: ["参考答案", "标准答案", "正确答案", "key"] },
  solution: { heading: { zh: "解析", en: "Solution" }, synonyms: ["解答", "答案解析", "working", "explanation"] },
  marks: { heading: { zh: "分值", en: "Marks" }, synonyms: ["分数", "满分", "points", "score"] },
  points: { heading: { zh: "知识点", en: "Knowledge points" }, synonyms: ["考点", "knowledge point", "topic"] },
  a: { heading: { zh: "选项A", en: "Option A" }, synonyms: ["A"] },
  b: { heading: { zh: "选项B", en: "Option B" }, synonyms: ["B"] },
  c: { heading: { zh: "选项C", en: "Option C" }, synonyms: ["C"] },
  d: { heading: { zh: "选项D", en: "Option D" }, synonyms: ["D"] },
} satisfies Columns<string>;

type Row = TableRow<keyof typeof EXERCISE_COLUMNS>;

const MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)";
const DATE = new RegExp(
  `^(?:\\d{4}[-/.年]\\d\\d?[-/.月]\\d\\d?日?(?:[T ].*)?|\\d\\d?[/.]\\d\\d?[/.]\\d{4}|\\d\\d?月\\d\\d?日|\\d\\d?[-. ]+${MONTH}|${MONTH}[- ]\\d\\d?|\\d\\d?:\\d\\d:00)$`,
  "i",
);
const ASKS_FOR_A_DATE = /几月|几日|几号|哪一?天|日期|\bdate\b|(?:which|what) day/i;

/** What a spreadsheet has done to a key, if it is no longer what the teacher typed. */
function damageTo(value: string, statement: string): string | undefined {
  if (DATE.test(value) && !ASKS_FOR_A_DATE.test(statement)) return "was-date";
  if (/^\d\.\d+E\+(?:1[1-9]|[2-9]\d)$/.test(value)) return "was-rounded";
  return /^#(?:[A-Z/0]+[?!]?|#+)$/.test(value) ? "sheet-error" : undefined;
}

function exerciseIn({ cells }: Row, at: number): Found {
  const { statement = "", answer = "", solution, marks = "", points = "" } = cells;
  const options = (["a", "b", "c", "d"] as const).flatMap((key) =>
    cells[key] ? `${key.toUpperCase()}. ${cells[key]}` : [],
  );
  const damage = [answer, cells.a, cells.b, cells.c, cells.d].flatMap((value = ""): Note[] => {
    const key = damageTo(value, statement);
    return key ? [{ key, value }] : [];
  });
  const fullMarks = validMarks(
    Number(
      marks
        .normalize("NFKC")
        .replace(/\s*分$/, "")
        .replace(",", "."),
    ),
  );
  // A name may itself hold a comma or a 、.
  const names = pointNamed(points) ? [points] : points.split(/\s*[,，;；、\n]\s*/).filter(Boolean);
  const known = names.flatMap((name) => pointNamed(name) ?? []).slice(0, 5);
  return {
    label: String(at + 1),
    statement: [statement, ...options].join("\n").replaceAll("\r\n", "\n"),
    answer: (damage.length === 0 && answer) || undefined,
    solution: solution || undefined,
    fullMarks,
    points: known.length > 0 ? known : undefined,
    figures: [],
    notes: [
      ...damage,
      ...(marks && !fullMarks ? [{ key: "bad-marks", value: marks }] : []),
      ...names.filter((name) => !pointNamed(name)).map((value) => ({ key: "unknown-point", value })),
    ],
  };
}

/** A row that adds up the marks, or a rule drawn in characters. */
const FURNITURE = /^(?:合计|总计|总分|小计|(?:grand )?total|sum|[^\p{L}\p{N}]+)[:：]?$/iu;

export function worksheetFrom(all: Row[]): Worksheet {
  const rows = all.filter(({ cells }) => !FURNITURE.test(cells.statement ?? ""));
  const faultOf = ({ spills, cells }: Row) => (spills ? "spills" : cells.statement ? undefined : "no-statement");
  return {
    exercises: rows.filter((row) => !faultOf(row)).map(exerciseIn),
    problems: rows.flatMap((row) => {
      const key = faultOf(row);
      return key ? { key, sheet: row.sheet, row: row.row } : [];
    }),
  };
}
