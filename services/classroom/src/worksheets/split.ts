import { type Found, validMarks, type Worksheet } from "./found.ts";
import { type Entry, type Line, numbered } from "./numbering.ts";

const KEY_PAGE =
  /^(?:.{0,30}参考答案.{0,10}|[【[]?答案(?:[与及和].{2,6})?[】\]]?|answers|answer key|solutions|mark scheme)[:：]?$/i;
const KEYS_IN_A_LINE = /^(?:(?:参考)?答案|answers)[:：]\s*(?=1[.．、].*\s2[.．、])/i;
const ANSWER =
  /【(?:参考)?答案】|[(（]?(?:参考|正确|标准)?答案\s*[:：]|[(（]?\b(?:answer|ans|key)\s*[:：]|^答[:：](?=.*\d)/im;
const SOLUTION = /【(?:解析|详解|解答|分析)】|(?:解析|详解)\s*[:：]|^(?:解|证明|solution)\s*[:：](?= *\S)/im;
const OWN_MARKS = /[(（[]\s*(?:本小?题)?(?:满分|共)?\s*(\d+(?:\.5)?)\s*(?:分|marks?|points?|pts)\s*[)）\]]/i;
const MARKS_EACH = /每小?题\s*(\d+(?:\.5)?)\s*分|(\d+) (?:marks?|points?) each/i;
const INSTRUCTION = /解.*(?:方程|不等式)|[计口]算|化简|因式分解|分解因式|solve|calculate|simplify|factori[sz]e|expand/i;
const NAME_LINE = /^(?:班级|姓名|学号|日期|得分|name|class|date)\s*[:：_\\]/i;
const LONGEST_TITLE = 60;

const textOf = (lines: Line[]) =>
  lines
    .flatMap(({ text, figure }) => (figure ? [] : text))
    .join("\n")
    .replace(/\n{3,}/g, "\n\n")
    .trim();

/** Takes a key or a solution out of a text, wherever it stands, since a pupil will see what is left. */
function takeApart(text: string): { rest: string; answer?: string; solution?: string } {
  const [answer, solution] = [ANSWER.exec(text), SOLUTION.exec(text)];
  const starts = [answer, solution].flatMap((match) => (match ? match.index : []));
  const after = (match: RegExpExecArray | null) => {
    if (!match) return undefined;
    const end = starts.find((start) => start > match.index);
    const said = text.slice(match.index + match[0].length, end).trim();
    const bare = /^[(（]/.test(match[0]) ? said.replace(/[)）]$/, "") : said;
    return /^[\s_\\]*$/.test(bare) ? undefined : bare;
  };
  return { rest: text.slice(0, Math.min(...starts)).trim(), answer: after(answer), solution: after(solution) };
}

function exerciseFrom({ number, heading = "", lines, isGlued }: Entry): Found {
  const { rest, answer, solution } = takeApart(textOf(lines));
  const marks = (OWN_MARKS.exec(rest) ?? MARKS_EACH.exec(heading))?.slice(1).find(Boolean);
  const own = rest.replace(OWN_MARKS, "").trim();
  // Under "一、解方程", a bare formula needs the heading to be a question at all.
  const instruction = heading.replace(/[(（].*$/, "").replace(/题?[。.:：]?\s*$/, "");
  const isBare = !/\p{Script=Han}|(?<![\\a-z])[a-z]{4}/iu.test(own);
  return {
    label: String(number),
    statement: own && isBare && INSTRUCTION.test(instruction) ? `${instruction} ${own}` : own,
    answer,
    solution,
    fullMarks: validMarks(Number(marks)),
    figures: lines.flatMap(({ figure }) => figure ?? []),
    notes: isGlued ? [{ key: "glued", value: number }] : [],
  };
}

/** Without numbers, exercises are paragraphs or, if there is only one of those, its lines. */
function unnumbered(lines: Line[]): Entry[] {
  const isSpaced = textOf(lines).includes("\n\n");
  const entries: Entry[] = [];
  lines.forEach((line, at) => {
    const isAttached =
      line.figure || /^(?:[A-F][.．、]|[(（]\d[)）]|[①-⑨|])/.test(line.text) || takeApart(line.text).rest === "";
    const current = entries.at(-1);
    if (current && (isAttached || (isSpaced && lines[at - 1]?.text !== ""))) current.lines.push(line);
    else if (line.text !== "") entries.push({ number: entries.length + 1, lines: [line] });
  });
  return entries;
}

/** "1-5 ABDCA" is five keys. */
const spelledOut = (line: Line): Line[] => {
  const runs = [...line.text.matchAll(/(\d+)\s*[-~～—–]+\s*\d+[.．:：]?\s*([A-F]{2,})/g)];
  const keys = runs.flatMap(([, first, letters = ""]) =>
    [...letters].map((key, at) => `${Number(first) + at}. ${key}`),
  );
  return keys.length > 0 ? keys.map((text) => ({ text })) : [line];
};

/** Gives each key to the exercise of its number. Where numbers restart, the sections say which is meant. */
function handOutKeys(exercises: Found[], entries: Entry[], keyLines: Line[]): Worksheet["problems"] {
  const { entries: keys, loose } = numbered(keyLines.flatMap(spelledOut), "[\\s;；]");
  const unmatched = loose.map(({ text }) => text).filter(Boolean);
  for (const key of keys) {
    const namesakes = exercises.filter((_, at) => entries[at]?.number === key.number);
    const rivals = keys.filter(({ number }) => number === key.number);
    const exercise = namesakes.length === rivals.length ? namesakes[rivals.indexOf(key)] : undefined;
    const { rest, answer = rest.replace(/[;；。]$/, ""), solution } = takeApart(textOf(key.lines));
    if (exercise)
      Object.assign(exercise, { answer: answer || exercise.answer, solution: solution ?? exercise.solution });
    else unmatched.push(`${key.number}. ${answer}`);
  }
  return unmatched.map((value) => ({ key: "unmatched-key", value }));
}

export function splitWorksheet(given: Line[]): Worksheet {
  const lines = given.flatMap((line) => {
    const text = line.text.replace(/[\u200b\ufeff]/g, "").trim();
    return KEYS_IN_A_LINE.test(text)
      ? [{ text: "答案" }, { text: text.replace(KEYS_IN_A_LINE, "") }]
      : { ...line, text };
  });
  // "答案：" alone is also the space left under an exercise, which is followed by a later number or by nothing.
  const keyPage = lines.findIndex(({ text }, at) => {
    const next = KEY_PAGE.test(text) && lines.slice(at + 1, at + 5).find((line) => line.text !== "");
    return at > 0 && next && (!/^答案[:：]$/.test(text) || /^(?:1[.．、](?!\d)|1[-~～]|一、)/.test(next.text));
  });
  const [body, keyLines] = keyPage < 0 ? [lines, []] : [lines.slice(0, keyPage), lines.slice(keyPage + 1)];

  const found = numbered(body, "\\s\\s|[\\t　]");
  const entries = found.entries.length > 0 ? found.entries : unnumbered(found.loose);
  const loose = found.entries.length > 0 ? found.loose.filter(({ text }) => text && !NAME_LINE.test(text)) : [];
  const [first] = loose;
  const title = first && !first.figure && first.text.length <= LONGEST_TITLE ? first.text : undefined;
  const exercises = entries.map(exerciseFrom);
  const leftOut = loose.slice(title ? 1 : 0).map(({ text }) => ({ key: "left-out", value: text }));
  return { title, exercises, problems: [...leftOut, ...handOutKeys(exercises, entries, keyLines)] };
}
