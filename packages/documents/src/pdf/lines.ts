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
}

// Some fonts map a character to the radical that looks like it, which no search would find.
const RADICALS =
  "⻄西⻅见⻆角⻉贝⻋车⻓长⻔门⻘青⻙韦⻚页⻛风⻜飞⻝食⻢马⻣骨⻤鬼⻥鱼⻦鸟⻨麦⻩黄⻬齐⻮齿⻰龙⻳龟⺠民⺟母";
const fromRadical = (radical: string) =>
  RADICALS.includes(radical) ? RADICALS.charAt(RADICALS.indexOf(radical) + 1) : radical.normalize("NFKC");

// 目 录 is one word, and 第一节 浮力 is two.
const LETTER_SPACING = /(?<=(?<!\p{Script=Han})\p{Script=Han}) (?=\p{Script=Han}(?!\p{Script=Han}))/gu;
const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

function tidy(text: string): string {
  return text
    .replace(/[\u2e80-\u2fd5]/g, fromRadical)
    .replace(/[\u{1d400}-\u{1d7ff}]/gu, (italic) => italic.normalize("NFKC"))
    .replace(LETTER_SPACING, "")
    .trim();
}

/** Keeps the file's own order, which follows columns where sorting by position would mix them. */
export function toLines(runs: Run[]): Line[] {
  const lines: Line[] = [];
  for (const { str, transform, width, height } of runs) {
    const [left = 0, y = 0] = transform.slice(4);
    const line = lines.at(-1);
    if (!str.trim()) {
      if (line && str && !line.text.endsWith(" ")) line.text += " ";
    } else if (line && Math.abs(y - line.y) < Math.max(line.size, height) * 0.6) {
      const isRaised = height < line.size * 0.9 && y > line.y + line.size * 0.2;
      // A wide gap parts the cells of a table.
      if (left - line.right > line.size * 0.9) line.text = `${line.text.trimEnd()}  `;
      line.text += isRaised ? str.replace(/\d/g, (digit) => SUPERSCRIPTS.charAt(Number(digit))) : str;
      line.right = left + width;
      if (str.length * 2 > line.text.length) line.size = height;
    } else {
      lines.push({ text: str, size: height, left, right: left + width, y });
    }
  }
  return lines.map((line) => ({ ...line, text: tidy(line.text), size: Math.round(line.size * 2) / 2 }));
}
