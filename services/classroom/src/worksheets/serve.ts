import { type Language, MAX_TEXT_LENGTH, QifaError } from "#contracts";
import { type DraftExercise, MAX_EXERCISES_AT_ONCE, readWorksheet } from "#contracts/classroom";
import { type Block, describeDocumentProblem, readDocument, UNREAD_EQUATION } from "#documents";
import type { Context, Kit } from "#service-kit";
import { describeSheetProblem, isOverLimit, readTable } from "#sheets";
import { verify } from "../exercises/verify.ts";
import { refusal, say } from "../words.ts";
import type { Found, Note, Worksheet } from "./found.ts";
import type { Line } from "./lines.ts";
import { EXERCISE_COLUMNS, worksheetFrom } from "./sheet.ts";
import { splitWorksheet } from "./split.ts";

const MAX_FIGURE_BYTES = 2_000_000;
const [MOST_PROBLEMS, LONGEST_QUOTE] = [50, 60];

const linesOf = (text: string): Line[] => text.split(/\r\n?|\n/).map((line) => ({ text: line }));

/** A document's blanks and stars come escaped for Markdown. Full-width, they need no escape and still read as maths. */
const widened = (text: string) =>
  text.replace(/\$[^$\n]+\$|\\[_*]/g, (found) => ({ "\\_": "＿", "\\*": "＊" })[found] ?? found);

function linesIn(block: Block): Line[] {
  if (block.kind === "figure") return [{ text: "", figure: { image: block.image, description: block.text } }];
  const text = widened(block.text);
  return linesOf(block.kind === "paragraph" || block.kind === "heading" ? text : `\n${text}\n`);
}

async function readFile(name: string, bytes: Uint8Array, language: Language): Promise<Worksheet> {
  if (/\.(?:xlsx?|et|ods|[ct]sv)$/i.test(name)) {
    const table = await readTable(bytes, EXERCISE_COLUMNS);
    if ("rows" in table) return worksheetFrom(table.rows);
    const code = isOverLimit(table.problem) ? "too_large" : "unreadable_file";
    throw new QifaError(code, describeSheetProblem(table.problem)[language]);
  }
  const reading = await readDocument({ name, bytes }, { images: true });
  if ("problem" in reading) throw new QifaError("unreadable_file", describeDocumentProblem(reading.problem)[language]);
  return splitWorksheet(reading.blocks.flatMap(linesIn));
}

const tell = ({ key, value = "" }: Note, language: Language) =>
  say(`note.${key}`, language, { value: [...String(value)].slice(0, LONGEST_QUOTE).join("") });

async function draftFrom(found: Found, grade: number | undefined, context: Context): Promise<DraftExercise> {
  const { label, figures, notes, ...written } = found;
  const [first, ...others] = figures.flatMap(({ image, description }) =>
    image && image.bytes.length <= MAX_FIGURE_BYTES ? { ...image, description } : [],
  );
  const figure = first && {
    image: `data:${first.type};base64,${Buffer.from(first.bytes).toString("base64")}`,
    description: first.description.slice(0, 2000) || undefined,
  };
  const hasGap = `${found.statement}${found.answer}`.includes(UNREAD_EQUATION);
  const remarks: Note[] = [
    ...notes,
    ...(hasGap ? [{ key: "unread-equation", value: UNREAD_EQUATION }] : []),
    ...(others.length > 0 ? [{ key: "more-figures", value: others.length + 1 }] : []),
    ...(figures.length > others.length + (first ? 1 : 0) ? [{ key: "unusable-figure" }] : []),
  ];
  const exercise = { mode: "maths", ...written, figure } as const;
  const checked = await verify(exercise, { grade, askModel: false }, context);
  return {
    label,
    exercise: { ...exercise, answer: found.answer ?? checked.answer, points: checked.points },
    verification: { ...checked, notes: [...remarks.map((note) => tell(note, context.language)), ...checked.notes] },
  };
}

function faultOf({ statement, answer = "", solution = "" }: Found): string | undefined {
  if (statement === "") return "no-statement";
  return [statement, answer, solution].some(({ length }) => length > MAX_TEXT_LENGTH) ? "too-long" : undefined;
}

export function serveWorksheets(kit: Kit): void {
  kit.serve(readWorksheet, async ({ text = "", file, grade }, context) => {
    const { language } = context;
    const { title, exercises, problems } = file
      ? await readFile(file.name, await kit.files.take(file), language)
      : splitWorksheet(linesOf(text));
    if (exercises.length === 0) throw refusal("invalid_input", "no-exercises", context);
    if (exercises.length > MAX_EXERCISES_AT_ONCE)
      throw refusal("too_large", "too-many", context, { most: MAX_EXERCISES_AT_ONCE, found: exercises.length });

    const unusable = exercises.flatMap((found) => {
      const key = faultOf(found);
      return key ? say("note.at-exercise", language, { label: found.label, note: tell({ key }, language) }) : [];
    });
    const placed = problems.slice(0, MOST_PROBLEMS).map(({ sheet = "", row, ...problem }) => {
      const note = tell(problem, language);
      return row ? say("note.at-row", language, { sheet, row, note }) : note;
    });
    const usable = exercises.filter((found) => !faultOf(found));
    const drafts = await Promise.all(usable.map((found) => draftFrom(found, grade, context)));
    return { title, drafts, problems: [...unusable, ...placed] };
  });
}
