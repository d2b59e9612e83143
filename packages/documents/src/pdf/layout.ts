import { countBy, maxBy, minBy, uniq } from "es-toolkit";
import type { Block } from "../block.ts";
import { numberedHeadingLevel } from "../text/headings.ts";
import { escapeMarkdown } from "../text/write.ts";
import type { Line } from "./lines.ts";

const HEADING_SCALE = 1.15;
const MAX_HEADING_LENGTH = 80;
const PAGE_NUMBER = /^[-—–\s第]*\d{1,4}[-—–\s页]*$/;
const CJK = /[\p{Script=Han}\u3000-\u303f\uff00-\uffef]/u;

function bodySize(lines: Line[]): number {
  const lengths = new Map<number, number>();
  for (const { size, text } of lines) lengths.set(size, (lengths.get(size) ?? 0) + text.length);
  return maxBy([...lengths], ([, length]) => length)?.[0] ?? 0;
}

/** Drops page numbers, and the headers and footers that most pages repeat. */
export function withoutRunningLines(pages: Line[][]): Line[][] {
  const body = bodySize(pages.flat());
  const edgesOf = (lines: Line[]) =>
    uniq([maxBy(lines, ({ y }) => y), minBy(lines, ({ y }) => y)]).filter((line) => line !== undefined);
  // Only small print may differ in its numbers: "Lesson 3" at the top of each page is a heading.
  const shapeOf = ({ text, y, size }: Line) => `${Math.round(y)} ${size < body ? text.replace(/\d+/g, "#") : text}`;
  const repeats = countBy(pages.flatMap(edgesOf), shapeOf);
  const isRunning = (line: Line) =>
    PAGE_NUMBER.test(line.text) || (repeats[shapeOf(line)] ?? 0) >= Math.max(3, pages.length * 0.4);
  const kept = pages.map((lines) => {
    const running = edgesOf(lines).filter(isRunning);
    return lines.filter((line) => !running.includes(line));
  });
  return kept.some((lines) => lines.length > 0) ? kept : pages;
}

/** Neighbouring lines of the same column show its margin, which the page's widest line would not. */
function marginAt(lines: Line[], at: number): number {
  const { left = 0, size = 0 } = lines[at - 1] ?? {};
  const near = lines.slice(Math.max(0, at - 4), at + 3).filter((other) => other.left < left + size * 4);
  return Math.max(...near.map(({ right }) => right));
}

/** A line that reached the margin was wrapped, and one that stopped short was ended by its author. */
function joint(above: Line, below: Line, margin: number): string {
  if (above.hasCells && below.hasCells) return "\n";
  const nextWord = /^[a-z]*/i.exec(below.text)?.[0] ?? "";
  if (above.right + above.size * (2 + nextWord.length * 0.6) < margin) return "\n";
  return CJK.test(above.text.slice(-1) + below.text.slice(0, 1)) || above.text.endsWith("-") ? "" : " ";
}

export function toBlocks(pages: Line[][]): Block[] {
  const body = bodySize(pages.flat());
  const isLarge = ({ size, text }: Line) =>
    size > body * HEADING_SCALE && text.length <= MAX_HEADING_LENGTH && /\p{L}{2}/u.test(text);
  const headingSizes = uniq(
    pages
      .flat()
      .filter(isLarge)
      .map(({ size }) => size),
  ).sort((a, b) => b - a);
  const levelOf = (line: Line) => {
    if (isLarge(line)) return headingSizes.indexOf(line.size) + 1;
    const numbered = numberedHeadingLevel(line.text);
    return numbered && headingSizes.length + numbered;
  };

  return pages.flatMap((lines, index) => {
    const blocks: Block[] = [];
    for (const [at, line] of lines.entries()) {
      const [above, last, level] = [lines[at - 1], blocks.at(-1), levelOf(line)];
      const text = escapeMarkdown(line.text);
      const drop = above ? above.y - line.y : 0;
      const follows = above && last && drop > 0 && drop < line.size * 2.1 && level === levelOf(above);
      if (follows && (!level || isLarge(line))) {
        last.text += (level ? " " : joint(above, line, marginAt(lines, at))) + text;
      } else {
        blocks.push({ ...(level ? { kind: "heading", level } : { kind: "paragraph" }), text, page: index + 1 });
      }
    }
    return blocks;
  });
}
