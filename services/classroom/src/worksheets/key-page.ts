import { groupBy } from "es-toolkit";
import type { Found, Worksheet } from "./found.ts";
import { takeApart } from "./labels.ts";
import { cellsOf, isTableRule, type Line, textOf } from "./lines.ts";
import { isNumbered, sectionsOf } from "./numbering.ts";

/** An exercise, and where it stood. */
export interface Placed {
  exercise: Found;
  numeral?: string;
  number: number;
}

const TITLE =
  /^(?:(?:[^:：【[]{0,30}(?:参考|[卷题习]))?答案(?:[与及和]\p{Script=Han}{2,6})?(?:[(（].{1,8}[)）])?|answers|answer key|solutions|mark scheme)[:：]?$|^[【[](?:参考)?答案(?:[与及和].{2,6})?[】\]]$/iu;
/** These titles are also the label of one exercise's key, or of the space left for it. */
const LABEL = /^(?:(?:参考)?答案[:：]|[【[](?:参考)?答案[】\]])$/;
const FIRST_KEY = /^(?:1[．、]|1\.(?!\d+$)|1\s?[-~～—]+\s?\d+[.．:：]?\s*[A-F]|一[、.．]|\|?\s*题号)/;
const KEYS_AFTER_TITLE = /^(?:(?:参考)?答案|answers)[:：]\s*(?=1[.．、].*\s2[.．、]|1\s?[-~～—]+\s?\d+\s*[A-F]|一、)/i;
const RUN = /(\d+)\s*[-~～—–]+\s*(\d+)[.．:：]?\s*([A-F](?:[ ,，、]?[A-F])+)/g;

/** "1-5 ABDCA" is five keys. */
const spelledOut = ({ text }: Line): Line[] =>
  text
    .replace(RUN, (run, first: string, last: string, written: string) => {
      const letters = written.match(/[A-F]/g) ?? [];
      if (letters.length !== Number(last) - Number(first) + 1) return run;
      return `\n${letters.map((letter, at) => `${Number(first) + at}. ${letter}\n`).join("")}`;
    })
    .split("\n")
    .map((piece) => ({ text: piece.trim() }));

/** Takes out each row of 题号 with its row of 答案, and puts `replace` of their keys in its place. */
function withoutGrids(given: Line[], replace: (keys: Line[]) => Line[]): Line[] {
  const lines: Line[] = [];
  for (const line of given) {
    const [label, ...answers] = cellsOf(line.text);
    const above = /^(?:答案|选项)$/.test(label ?? "") ? lines.findLastIndex((other) => !isTableRule(other)) : -1;
    const [heading, ...numbers] = cellsOf(lines[above]?.text ?? "");
    if (heading !== "题号") lines.push(line);
    else {
      const keys = numbers.flatMap((number, at) => (answers[at] ? { text: `${number}. ${answers[at]}` } : []));
      lines.splice(above, Infinity, ...replace(keys));
    }
  }
  return lines;
}

/** Parts the exercises from the keys that are listed by number. */
export function splitOffKeys(given: Line[]): { body: Line[]; keys: Line[] } {
  const lines = given.flatMap((line) =>
    KEYS_AFTER_TITLE.test(line.text) ? [{ text: "答案" }, { text: line.text.replace(KEYS_AFTER_TITLE, "") }] : line,
  );
  const title = lines.findIndex(({ text }, at) => {
    const next = TITLE.test(text) && !isNumbered(text) && lines.slice(at + 1, at + 5).find((line) => line.text !== "");
    return at > 0 && next && (!LABEL.test(text) || FIRST_KEY.test(next.text));
  });
  const inBody: Line[] = [];
  const body = withoutGrids(title < 0 ? lines : lines.slice(0, title), (keys) => {
    inBody.push(...keys);
    return [];
  });
  return { body, keys: [...inBody, ...withoutGrids(title < 0 ? [] : lines.slice(title + 1), (keys) => keys)] };
}

const RESTATED_LENGTH = 6;
/** A longer text above a labelled answer is more likely the exercise, in other words. */
const LONGEST_LISTED_KEY = 20;
const opening = (text: string) => text.replace(/^[(（][^()（）]*分[)）]|\s/g, "").slice(0, RESTATED_LENGTH);

function giveKey(exercise: Found, text: string): void {
  const { rest, answer, solution } = takeApart(text);
  // Papers with solutions print each exercise again above its solution.
  const isRestated = (answer ?? solution) !== undefined && opening(rest) === opening(exercise.statement);
  const listed = isRestated ? "" : rest.replace(/[;；。．]$/, "");
  exercise.answer = (listed.length <= LONGEST_LISTED_KEY && listed) || answer || listed || exercise.answer;
  exercise.solution = solution ?? exercise.solution;
}

/** Gives each key to the exercise of its number. Where numbers restart, the section says which, or else the order. */
export function handOutKeys(placed: Placed[], lines: Line[]): Worksheet["problems"] {
  const unmatched: string[] = [];
  const sections = groupBy(placed, ({ numeral = "" }) => numeral);
  const inSection = (numeral?: string) => (numeral && sections[numeral]) || [];
  const keys = sectionsOf(lines.flatMap(spelledOut), "keys").flatMap((section) => {
    const { numeral, entries, loose, isBracketed } = section;
    const [only, another] = inSection(numeral);
    if (only && !another && (entries.length === 0 || (isBracketed && entries.length > 1))) {
      giveKey(only.exercise, textOf(section.lines));
      return [];
    }
    unmatched.push(...loose.map(({ text }) => text).filter(Boolean));
    return entries.map(({ number, lines }) => ({ numeral, number, text: textOf(lines) }));
  });

  const restarts = new Set(placed.map(({ number }) => number)).size < placed.length;
  const slotOf = ({ numeral, number }: Omit<Placed, "exercise">) => `${restarts ? numeral : ""} ${number}`;
  const [bySlot, byNumber] = [groupBy(placed, slotOf), groupBy(placed, ({ number }) => number)];
  for (const rivals of Object.values(groupBy(keys, slotOf))) {
    for (const [at, key] of rivals.entries()) {
      const namesakes = (inSection(key.numeral).length > 0 ? bySlot[slotOf(key)] : byNumber[key.number]) ?? [];
      const meant = namesakes.length === rivals.length ? namesakes[at] : undefined;
      if (meant) giveKey(meant.exercise, key.text);
      else unmatched.push(`${key.number}. ${key.text}`);
    }
  }
  return unmatched.map((value) => ({ key: "unmatched-key", value }));
}
