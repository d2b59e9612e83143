const NUMERAL = "[一二三四五六七八九十百\\d]{1,4}";
const LEVELS = [
  new RegExp(`^(?:第${NUMERAL}(?:章|单元|部分)|(?:Chapter|Unit) \\d+\\b)`),
  new RegExp(`^(?:第${NUMERAL}[节课]\\s|[一二三四五六七八九十]{1,3}、)`),
  /^[（(][一二三四五六七八九十]{1,3}[）)]/,
];
const MAX_LENGTH = 40;

/** Most teachers make a heading by numbering a short line, such as 第三章 or 二、, and use no style. */
export function numberedHeadingLevel(line: string): number | undefined {
  if (line.length > MAX_LENGTH || /[。；;\n]|[，,.？?！!]$/.test(line)) return undefined;
  const at = LEVELS.findIndex((pattern) => pattern.test(line));
  return at < 0 ? undefined : at + 2;
}
