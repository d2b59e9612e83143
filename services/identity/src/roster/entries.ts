import type { TableRow } from "#sheets";
import { classKey, gradeOf } from "../classes/grades.ts";
import type { DatedAge } from "../consent/age.ts";
import { usernameKey } from "../people/usernames.ts";
import { readBirthDate } from "./birth-date.ts";
import type { RosterColumn } from "./columns.ts";
import { faults, type RowFault } from "./faults.ts";

export interface Entry {
  sheet?: string;
  row: number;
  studentNumber: string;
  name: string;
  className: string;
  age?: DatedAge;
}
type Row = TableRow<RosterColumn>;

const FOOTER =
  /^(合计|总计|小计|共计?\s*\d|人数|备注|注\s*[:：]|说明|制表|填表|班主任|(sub)?total\b|notes?\b|source\b)/i;
const DATE = /^(\d{4}[-/]\d\d?[-/]\d\d?|\d\d?月\d\d?日|\d\d?-[a-z]{3}|[a-z]{3}-\d\d)$/i;
const GARBLED = /\ufffd|\?\?|^#(N\/A|REF!|VALUE!|NAME\?|#+)$/;

/** Two-character names are often padded to line up with longer ones: 张　三. */
const tidyName = (text = "") => text.replace(/[^\S\n]+/g, " ").replace(/(?<=\p{sc=Han}) (?=\p{sc=Han})/gu, "");

const tidyNumber = (text = "") =>
  text
    .normalize("NFKC")
    .replace(/^'/, "")
    .replace(/^(\d{1,3}(?:[, ]\d{3})+|\d+)(?:\.0+)?$/, (_, digits: string) => digits.replace(/\D/g, ""));

function classNameOf({ cells, sheet = "" }: Row): string {
  const name = tidyName(cells.className ?? (/班|class/i.test(sheet) || gradeOf(sheet) ? sheet : ""));
  const grade = tidyName(cells.grade);
  if (!name || !grade || gradeOf(name) || name.includes(grade)) return name;
  // Kept in two columns, 三年级 and 1 are one class and 四年级 and 1 another.
  if (!/\p{sc=Han}/u.test(grade + name)) return `${/^\d+$/.test(grade) ? `Grade ${grade}` : grade} ${name}`;
  return `${/^(\d\d?|[一二三四五六七八九])$/.test(grade) ? `${grade}年级` : grade}${/^\d+$/.test(name) ? `${name}班` : name}`;
}

/** An age only ever spares a pupil the need for consent, so a doubtful one is read as young or not at all. */
function ageOf({ age = "", birthDate = "" }: Row["cells"], now: Date): DatedAge | undefined {
  const born = readBirthDate(birthDate);
  if (born) return { years: 0, on: born };
  const years = /^(\d\d?)(?:\.\d+)?\s*(?:周?岁)?$/.exec(age)?.[1];
  return years ? { years: Number(years), on: now } : undefined;
}

function faultsOf({ studentNumber, name, className }: Entry): RowFault["text"][] {
  const texts = [studentNumber, name, className];
  const runaway = texts.find((text) => text.length > 100 || text.includes("\n"));
  if (runaway) return [faults.tooLong(runaway.slice(0, 20))];
  const garbled = texts.find((text) => GARBLED.test(text));
  if (garbled) return [faults.garbled(garbled)];

  const found = [];
  if (!studentNumber) found.push(faults.noNumber());
  else if (/^\d([.,]\d+)?e\+\d+$/i.test(studentNumber)) found.push(faults.lostDigits(studentNumber));
  else if (!/^[\p{L}\p{N}_./-]{1,40}$/u.test(studentNumber)) found.push(faults.badNumber(studentNumber));
  if (!name) found.push(faults.noName());
  if (!className) found.push(faults.noClass());
  else if (DATE.test(className)) found.push(faults.classIsDate(className));
  return found;
}

/** The pupils that a roster's rows describe, and what is wrong with the other rows. */
export function readEntries(rows: Row[], now: Date): { entries: Entry[]; faults: RowFault[] } {
  const entries = new Map<string, Entry>();
  const spellings = new Map<string, string>();
  const found: RowFault[] = [];
  for (const source of rows) {
    const { sheet, row, cells } = source;
    const [studentNumber, name, typedClass] = [
      tidyNumber(cells.studentNumber),
      tidyName(cells.name),
      classNameOf(source),
    ];
    if (FOOTER.test(studentNumber || name || typedClass)) continue;
    const className = spellings.get(classKey(typedClass)) ?? typedClass;
    spellings.set(classKey(className), className);

    const entry = { sheet, row, studentNumber, name, className, age: ageOf(cells, now) };
    const texts = source.spills ? [faults.spills()] : faultsOf(entry);
    const earlier = entries.get(usernameKey(studentNumber));
    if (earlier)
      texts.push(faults.repeated(studentNumber, earlier.row, earlier.sheet === sheet ? undefined : earlier.sheet));
    if (texts.length === 0) entries.set(usernameKey(studentNumber), entry);
    found.push(...texts.map((text) => ({ sheet, row, text })));
  }
  if (entries.size + found.length === 0) found.push({ row: 1, text: faults.noPupils() });
  return { entries: [...entries.values()], faults: found };
}
