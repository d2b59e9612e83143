import { inReadingOrder } from "./columns.ts";

/** A run of text as pdf.js gives it. The last two numbers of `transform` are its position. */
interface Run {
  str: string;
  transform: number[];
  width: number;
  height: number;
}

export interface Line {
  text: string;
  /** In points, like the positions. `y` grows upwards. */
  size: number;
  left: number;
  right: number;
  y: number;
  /** Wide gaps part it, as they do a row of a table. */
  hasCells?: boolean;
}

// Some fonts map a character to the radical that looks like it, which no search would find.
const RADICALS =
  "⻄西⻅见⻆角⻉贝⻋车⻓长⻔门⻘青⻙韦⻚页⻛风⻜飞⻝食⻢马⻣骨⻤鬼⻥鱼⻦鸟⻨麦⻩黄⻬齐⻮齿⻰龙⻳龟⺠民⺟母";
const fromRadical = (radical: string) =>
  RADICALS.includes(radical) ? RADICALS.charAt(RADICALS.indexOf(radical) + 1) : radical.normalize("NFKC");

// 目 录 is one word, and 第一节 浮力 is two.
const LETTER_SPACING = /(?<=(?<!\p{Script=Han})\p{Script=Han}) (?=\p{Script=Han}(?!\p{Script=Han}))/gu;
const [LEVEL, RAISED] = ["0123456789+-−()inx", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁽⁾ⁱⁿˣ"];
const raised = (text: string) =>
  Array.from(text, (character) => RAISED[LEVEL.indexOf(character)] ?? character).join("");

function tidy(text: string): string {
  return text
    .replace(/[\u2e80-\u2fd5]/g, fromRadical)
    .replace(/[\u{1d400}-\u{1d7ff}]/gu, (italic) => italic.normalize("NFKC"))
    .replace(LETTER_SPACING, "")
    .trim();
}

/** Watermarks are set at a slant, while italics only lean. */
const isWatermark = ({ transform: [across = 0, up = 0] }: Run) =>
  Math.min(Math.abs(across), Math.abs(up)) > Math.hypot(across, up) * 0.2;

/** A font with no bold is drawn again, a hair's breadth away. */
const repeats = (run: Run, earlier?: Run) =>
  run.str === earlier?.str &&
  [4, 5].every((axis) => Math.abs((run.transform[axis] ?? 0) - (earlier.transform[axis] ?? 0)) < run.height * 0.1);

/** Each row is the stretches of text on one line that wide gaps part. */
function toRows(runs: Run[]): Line[][] {
  const rows: Line[][] = [];
  for (const { str, transform, width, height } of runs) {
    const [left = 0, y = 0] = transform.slice(4);
    const line = rows.at(-1)?.at(-1);
    const own = { text: str, size: height, left, right: left + width, y };
    if (!str.trim()) {
      if (line && str && !line.text.endsWith(" ")) line.text += " ";
    } else if (!line || Math.abs(y - line.y) >= Math.max(line.size, height) * 0.6) {
      rows.push([own]);
    } else if (left - line.right > line.size * 0.9) {
      rows.at(-1)?.push(own);
    } else {
      const isRaised = height < line.size * 0.9 && y > line.y + line.size * 0.2;
      line.text += isRaised ? raised(str) : str;
      line.right = own.right;
      if (str.length * 2 > line.text.length) line.size = height;
    }
  }
  return rows;
}

/** Keeps the file's own order, which follows columns where sorting by position would mix them. */
export function toLines(runs: Run[]): Line[] {
  const read = runs.filter((run) => run.str && !isWatermark(run)).filter((run, at, all) => !repeats(run, all[at - 1]));
  const tidied = (line: Line) => ({ ...line, text: tidy(line.text), size: Math.round(line.size * 2) / 2 });
  return inReadingOrder(toRows(read).map((row) => row.map(tidied)));
}
