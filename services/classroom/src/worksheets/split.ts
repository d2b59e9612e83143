import { blanksIn } from "../marking/layout.ts";
import { type Found, validMarks, type Worksheet } from "./found.ts";
import { handOutKeys, type Placed, splitOffKeys } from "./key-page.ts";
import { takeApart } from "./labels.ts";
import { type Line, textOf, tidied } from "./lines.ts";
import { type Entry, type Section, sectionsOf } from "./numbering.ts";

const OWN_MARKS = /[(（[]\s*(?:本小?题)?(?:满分|共)?\s*(\d+(?:\.5)?)\s*(?:分|marks?|points?|pts)\s*[)）\]]/i;
const MARKS_EACH = /每小?题\s*(\d+(?:\.5)?)\s*分|(\d+) (?:marks?|points?) each/i;
const MARKS_A_BLANK = /每空\s*(\d+(?:\.5)?)\s*分/;
const INSTRUCTION = /解.*(?:方程|不等式)|[计口]算|化简|因式分解|分解因式|solve|calculate|simplify|factori[sz]e|expand/i;
const NAME_LINE = /^(?:班级|姓名|学号|日期|得分|name|class|date)\s*[:：_＿]/i;
const NOTICE = /^[【[]?(?:注意事项|考生须知|答题须知|考生注意|instructions)[】\]]?[:：]?$/i;
const TITLE = /^[^?？=，,]{0,30}(?:练习题?|作业|试卷|测[试验]题?|worksheet|homework)\s*(?:[(（].{1,6}[)）]|\d+)?$/i;
const LONGEST_TITLE = 60;

const isFormula = (text: string) => !/\p{Script=Han}|(?<![\\a-z])[a-z]{4}/iu.test(text);
const isSaid = ({ text }: Line) => text !== "" && !NOTICE.test(text);

function marksOf(text: string, heading: string): number | undefined {
  const stated = (OWN_MARKS.exec(text) ?? MARKS_EACH.exec(heading))?.slice(1).find(Boolean);
  const blanks = blanksIn(text) || 1;
  return validMarks(stated ? Number(stated) : Number(MARKS_A_BLANK.exec(heading)?.[1]) * blanks);
}

function exerciseFrom({ number, lines, isGlued }: Entry, heading: string): Found {
  const { rest, answer, solution } = takeApart(textOf(lines));
  const own = rest.replace(OWN_MARKS, "").trim();
  // Under "一、解方程", a bare formula needs the heading to be a question at all.
  const instruction = heading.replace(/[(（].*$/, "").replace(/题?[。.:：]?\s*$/, "");
  return {
    label: String(number),
    statement: own && isFormula(own) && INSTRUCTION.test(instruction) ? `${instruction} ${own}` : own,
    answer,
    solution,
    fullMarks: marksOf(rest, heading),
    figures: lines.flatMap(({ figure }) => figure ?? []),
    notes: isGlued ? [{ key: "glued", value: number }] : [],
  };
}

/** Without numbers, exercises are paragraphs or, if there is only one of those, its lines. Sums may share a line. */
function unnumbered(lines: Line[]): Entry[] {
  const isSpaced = textOf(lines).includes("\n\n");
  const entries: Entry[] = [];
  const begin = (line: Line) => entries.push({ number: entries.length + 1, lines: [line] });
  lines.forEach((line, at) => {
    const { text, figure } = line;
    const sums = text.split(/\s{2,}|[\t　]/);
    const isAttached = figure || /^(?:[A-F][.．、]|[(（]\d[)）]|[①-⑨|])/.test(text) || takeApart(text).rest === "";
    const current = entries.at(-1);
    if (!isAttached && isFormula(text) && sums.length > 1 && sums.every((sum) => /\d/.test(sum) && /[=＝]/.test(sum)))
      for (const sum of sums) begin({ text: sum });
    else if (current && (isAttached || (isSpaced && lines[at - 1]?.text !== ""))) current.lines.push(line);
    else if (text !== "") begin(line);
  });
  return entries;
}

/** The numbered notice at the head of an exam paper ends where the numbers start again, or with its section. */
function withoutNotice(section: Section, isLast: boolean): Section {
  const { entries, loose } = section;
  if (!loose.some(({ text }) => NOTICE.test(text))) return section;
  const restart = entries.findIndex(({ number }, at) => at > 0 && number === 1);
  const end = restart > 0 ? restart : isLast ? 0 : entries.length;
  const notice = entries.slice(0, end).flatMap(({ lines }) => lines);
  return { ...section, entries: entries.slice(end), loose: [...loose, ...notice] };
}

/** As in "五、小明有 20 元，……", and unlike "一、选择题：共 10 小题，每题 3 分". */
function setsAProblem(heading: string): boolean {
  const said = heading.replace(/[(（][^()（）]*分[)）]/, "");
  return ((/\d/.test(said) && /[，,]/.test(said)) || /[?？]/.test(said)) && !/\d ?(?:小题|分(?![钟米之]))/.test(said);
}

/** A section without numbered exercises is a list of them, or is itself one. */
function withEntries(section: Section, isLast: boolean): Section {
  const { numeral, heading, lines, entries, loose, isBracketed } = section;
  const stem = { text: heading };
  if (setsAProblem(heading)) {
    if (entries.length > 0 && !isBracketed) return { ...section, loose: [stem, ...loose] };
    return { ...section, entries: [{ number: 1, lines: [stem, ...lines] }], loose: [] };
  }
  // What stands under the title, or under 第Ⅰ卷, introduces the sections that follow.
  const isPreamble = !isLast && (numeral === undefined || numeral.startsWith("第"));
  if (entries.length > 0 || isPreamble) return section;
  const first = loose.findIndex(({ text }) => text !== "");
  const start = numeral === undefined && TITLE.test(loose[first]?.text ?? "") ? first + 1 : 0;
  return { ...section, entries: unnumbered(loose.slice(start)), loose: loose.slice(0, start) };
}

export function splitWorksheet(given: Line[]): Worksheet {
  const { body, keys } = splitOffKeys(tidied(given));
  const [first, ...others] = body.filter(({ text }) => text && !NAME_LINE.test(text));
  // The title is often printed again above the keys.
  const repeated = others.findLast(({ text }) => keys.length > 0 && text === first?.text);
  const lines = body.filter((line) => line !== repeated && !NAME_LINE.test(line.text));
  const sections = sectionsOf(lines, "exercises").map((section, at, all) => {
    const isLast = at === all.length - 1;
    return withEntries(withoutNotice(section, isLast), isLast);
  });

  const placed = sections.flatMap(({ numeral, heading, entries }) =>
    entries.map((entry): Placed => ({ numeral, number: entry.number, exercise: exerciseFrom(entry, heading) })),
  );
  const loose = sections.flatMap((section) => section.loose).filter(isSaid);
  const [opening] = sections[0]?.loose.filter(isSaid) ?? [];
  const title = opening && opening.text.length <= LONGEST_TITLE ? opening.text : undefined;
  const leftOut = loose.slice(title ? 1 : 0).map(({ text }) => ({ key: "left-out", value: text }));
  const problems = [...leftOut, ...handOutKeys(placed, keys)];
  return { title, exercises: placed.map(({ exercise }) => exercise), problems };
}
