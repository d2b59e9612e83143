import type { Block } from "#documents";
import { sentencesOf } from "#retrieval";
import { type Marked, markKeys } from "./answer-keys.ts";

interface Cut {
  headings: string[];
  page?: number;
  text: string;
  isKey: boolean;
}

// Short paragraphs are gathered up to the first length. One paragraph stays whole up to the second.
const GATHERED_LENGTH = 500;
const MAX_LENGTH = 1000;
const MAX_HEADING_LENGTH = 200;

/** Joins pieces into as few texts as fit the length, and cuts a piece only if it is longer by itself. */
export function pack(pieces: string[], length: number): string[] {
  const texts: string[] = [];
  for (const piece of pieces.flatMap((each) => each.match(new RegExp(`[^]{1,${length}}`, "gu")) ?? [])) {
    const last = texts.at(-1);
    if (last !== undefined && last.length + piece.length <= length) texts[texts.length - 1] = last + piece;
    else texts.push(piece);
  }
  return texts;
}

/** Each part of a long table repeats its header, and each part of a long listing its fence. */
function partsOf({ kind, text }: Block): string[] {
  if (text.length <= MAX_LENGTH) return [text];
  const lines = text.split(/(?<=\n)/);
  const top = lines.slice(0, kind === "table" ? 2 : 1).join("");
  if (kind === "paragraph" || kind === "figure" || top.length > GATHERED_LENGTH) {
    return pack(lines.flatMap(sentencesOf), MAX_LENGTH * 0.8);
  }
  if (kind === "table") return pack(lines.slice(2), MAX_LENGTH * 0.8).map((rows) => top + rows);
  const fence = top.slice(0, 3);
  const code = lines.slice(1, lines.at(-1)?.startsWith(fence) ? -1 : undefined);
  return pack(code, MAX_LENGTH).map((part) => `${top}${part.trimEnd()}\n${fence}`);
}

/** A passage never crosses a heading, a page, or the edge of an answer key. */
export function* cutIntoPassages(blocks: Block[]): Generator<Cut> {
  let above: { level: number; text: string }[] = [];
  let open: Cut | undefined;
  let bare: Marked | undefined;
  const start = ({ page, isKey }: Marked, text: string): Cut => ({
    headings: above.map((heading) => heading.text),
    page,
    text,
    isKey,
  });

  for (const block of markKeys(blocks)) {
    if (block.kind === "heading") {
      if (open) yield open;
      // A heading with nothing under it, such as a one-line rule or slide, is itself the content.
      else if (bare && block.level <= (above.at(-1)?.level ?? 0)) yield start(bare, bare.text.slice(0, MAX_LENGTH));
      above = [
        ...above.filter(({ level }) => level < block.level),
        { level: block.level, text: block.text.slice(0, MAX_HEADING_LENGTH) },
      ];
      [open, bare] = [undefined, block];
      continue;
    }
    for (const text of partsOf(block)
      .map((part) => part.trim())
      .filter(Boolean)) {
      const next = start(block, text);
      if (
        open &&
        open.page === next.page &&
        open.isKey === next.isKey &&
        open.text.length + text.length <= GATHERED_LENGTH
      ) {
        open.text += `\n\n${text}`;
      } else {
        if (open) yield open;
        open = next;
      }
    }
  }
  if (open) yield open;
  else if (bare) yield start(bare, bare.text.slice(0, MAX_LENGTH));
}
