import type { Option } from "../guard/key.ts";

const OPTION = /(?:(?<=^|[\s。．.?？)）;；,，、~$])|(?<=\p{Script=Han}))(?:([A-H]) ?[.．、:：)）]|[(（]([A-H])[)）])/gu;

/** Takes the options off the end of a multiple-choice problem. */
export function splitOptions(statement: string): { stem: string; options: Option[] } {
  const marks = [...statement.matchAll(OPTION)].map((match) => ({ letter: match[1] ?? match[2] ?? "", match }));
  const run = marks.slice(marks.findLastIndex(({ letter }) => letter === "A"));
  const options = run.map(({ letter, match }, at) => ({
    letter,
    text: statement.slice(match.index + match[0].length, run[at + 1]?.match.index).replace(/^\s+|[\s;；,，]+$/g, ""),
  }));
  const isChoice =
    options.length > 1 && options.every(({ letter, text }, at) => letter === "ABCDEFGH"[at] && text !== "");
  return isChoice
    ? { stem: statement.slice(0, run[0]?.match.index).trim(), options }
    : { stem: statement, options: [] };
}

const PART_LABEL =
  /(?<![\w)^_√=+×÷*/-])[(（]([1-9])[)）]|第([1-9一二三四五六七八九])小?[问题][:：]?|\bpart ([1-9])\b:?/gi;

/** Cuts "(1) 5 (2) x=3" into what is said of each part, by the part's place from 0. */
export function byPart(text: string): Map<number, string> {
  const labels = [...text.matchAll(PART_LABEL)];
  return new Map(
    labels.map((label, at) => {
      const name = label[1] ?? label[2] ?? label[3] ?? "";
      const place = /\d/.test(name) ? Number(name) - 1 : "一二三四五六七八九".indexOf(name);
      return [
        place,
        text.slice(label.index + label[0].length, labels[at + 1]?.index).replace(/^\s+|[\s;；,，。]+$/g, ""),
      ];
    }),
  );
}

/** A teacher's key for each part, or nothing if it cannot be told which piece belongs to which. */
export function keysByPart(answer: string, parts: number): (string | undefined)[] | undefined {
  if (parts === 1) return [answer];
  const labelled = byPart(answer);
  if (labelled.size > 0) return Array.from({ length: parts }, (_, part) => labelled.get(part) || undefined);
  const split = (separator: RegExp) => answer.split(separator).filter((piece) => piece.trim() !== "");
  return [/[;；\n]/, /[，、]|, /].map(split).find((pieces) => pieces.length === parts);
}
