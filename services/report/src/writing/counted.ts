import { truncate } from "es-toolkit/compat";
import type { Turn } from "#contracts/record";
import type { Citation, Line, Report, Tally } from "#contracts/reports";
import { wordsOf } from "#retrieval";
import { isTyped, withoutMasks } from "./transcript.ts";

const MOST_WORDS = 12;
const QUOTATION_LENGTH = 160;

/** The commonest first, and equals in order of appearance. */
export function tally(names: string[]): Tally[] {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return Array.from(counts, ([name, count]) => ({ name, count })).sort((a, b) => b.count - a.count);
}

export const opening = ({ turn, said }: Line): Citation => ({
  turn,
  quotation: truncate(said.trim(), { length: QUOTATION_LENGTH, omission: "" }),
});

export const frequentWords = (lines: Line[]): Tally[] =>
  tally(lines.filter(isTyped).flatMap(({ said }) => wordsOf(withoutMasks(said)))).slice(0, MOST_WORDS);

export function dataPoints(lines: Line[], observations: Turn["reply"]["observation"][]): Report["data"] {
  const typed = lines.filter(isTyped).length;
  const generated = lines.filter(({ source }) => source === "generated").length;
  const [first = 0, last = 0] = [lines[0], lines.at(-1)].map((line) => line && Date.parse(line.at));
  return {
    turns: lines.length,
    seconds: Math.max(0, Math.round((last - first) / 1000)),
    typed,
    tapped: lines.filter(({ via }) => via === "tapped").length,
    generated,
    prepared: lines.length - generated,
    moves: tally(lines.flatMap(({ move }) => move ?? [])),
    topics: tally(observations.map((seen) => seen?.theme ?? seen?.topic).filter((topic) => typeof topic === "string")),
  };
}
