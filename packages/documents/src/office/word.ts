import type { Block } from "../block.ts";
import { numberedHeadingLevel } from "../text/headings.ts";
import { markdownTable } from "../text/write.ts";
import { figuresIn, openPart, type Part } from "./archive.ts";
import { countNumbers } from "./numbering.ts";
import { isEquationObject, paragraphText } from "./runs.ts";
import { child, find, isOn, property, type Xml } from "./xml.ts";

const BODY_TEXT = 9;
const MAX_HEADING_LENGTH = 120;
const MAX_SPAN = 63;
// Below every numbered heading.
const BOLD_LEVEL = 5;
const PLAIN_TITLE = /^\p{L}[\p{L} ]{1,23}$/u;

/** Many teachers use no styles, and make a heading by setting a few words in bold on a line of their own. */
function boldHeadingLevel(paragraph: Xml, text: string): number | undefined {
  const runs = find(paragraph, "r").filter((run) => child(run, "t")?.text.trim());
  return PLAIN_TITLE.test(text) && runs.every((run) => isOn(run, "rPr", "b")) ? BOLD_LEVEL : undefined;
}

const isRenderedBreak = ({ name }: Xml) => name === "lastRenderedPageBreak";
const isTypedBreak = ({ name, attributes }: Xml) => name === "br" && attributes.type === "page";

export function readWord(part: Part): Block[] {
  const { xml, archive } = part;
  const styles = new Map(
    find(openPart(archive, "word/styles.xml").xml, "style").map((each) => [each.attributes.styleId, each]),
  );
  const notes = new Map(
    find(openPart(archive, "word/footnotes.xml").xml, "footnote").map((each) => [each.attributes.id, each]),
  );
  const nextNumber = countNumbers(openPart(archive, "word/numbering.xml").xml);
  // Word notes where its pages last broke. Other programs leave only the breaks that the author made.
  const isRendered = find(xml, "lastRenderedPageBreak").length > 0;
  const isBreak = isRendered ? isRenderedBreak : isTypedBreak;

  function levelOf(paragraph: Xml, style: Xml | undefined, text: string): number | undefined {
    const name = property(style, "name") ?? property(paragraph, "pPr", "pStyle") ?? "";
    const outline = Number(
      property(paragraph, "pPr", "outlineLvl") ?? property(style, "pPr", "outlineLvl") ?? BODY_TEXT,
    );
    if (text.length > MAX_HEADING_LENGTH) return undefined;
    if (outline < BODY_TEXT) return outline + 1;
    if (/^title$/i.test(name)) return 1;
    const styled = /^(?:heading|标题) ?([1-9])$/i.exec(name)?.[1];
    return styled ? Number(styled) : (numberedHeadingLevel(text) ?? boldHeadingLevel(paragraph, text));
  }

  function readParagraph(paragraph: Xml): Block[] {
    const style = styles.get(property(paragraph, "pPr", "pStyle"));
    const text = (
      nextNumber(child(paragraph, "pPr", "numPr") ?? child(style, "pPr", "numPr")) + paragraphText(paragraph)
    ).trim();
    const level = levelOf(paragraph, style, text);
    const own: Block = level ? { kind: "heading", level, text } : { kind: "paragraph", text };
    const drawings = find(paragraph, "drawing", "pict", "object").filter((each) => !isEquationObject(each));
    const footnotes = find(paragraph, "footnoteReference").flatMap(({ attributes }) =>
      find(notes.get(attributes.id), "p"),
    );
    return [
      ...(text ? [own] : []),
      ...drawings.flatMap((drawing) => [...figuresIn(drawing, part), ...find(drawing, "p", "tbl").flatMap(readBlock)]),
      ...footnotes.map((note): Block => ({ kind: "paragraph", text: paragraphText(note) })),
    ];
  }

  function readTable(table: Xml): Block[] {
    const figures: Block[] = [];
    const rows: string[][] = [];
    const cells = find(table, "tc");
    // A table of one cell is a frame around ordinary text.
    if (cells.length === 1) return find(cells[0], "p", "tbl").flatMap(readBlock);
    for (const row of find(table, "tr")) {
      const texts: string[] = [];
      for (const cell of find(row, "tc")) {
        const blocks = find(cell, "p").flatMap(readParagraph);
        figures.push(...blocks.filter(({ kind }) => kind === "figure"));
        const continues = child(cell, "tcPr", "vMerge") && property(cell, "tcPr", "vMerge") !== "restart";
        const own = blocks.flatMap(({ kind, text }) => (kind === "figure" ? [] : text)).join(" ");
        const span = Math.min(Number(property(cell, "tcPr", "gridSpan")) || 1, MAX_SPAN);
        texts.push(continues ? (rows.at(-1)?.[texts.length] ?? "") : own, ...Array<string>(span - 1).fill(""));
      }
      rows.push(texts);
    }
    return rows.flat().some(Boolean) ? [{ kind: "table", text: markdownTable(rows) }, ...figures] : figures;
  }

  const readBlock = (element: Xml): Block[] => (element.name === "tbl" ? readTable(element) : readParagraph(element));

  let page = 1;
  const blocks = find(xml, "p", "tbl").flatMap((element) => {
    const rows = element.name === "tbl" ? find(element, "tr") : [element];
    const marks = rows.map((row) =>
      find(row, "t", "br", "lastRenderedPageBreak").filter((mark) => mark.name === "t" || isBreak(mark)),
    );
    const starts = page + (marks[0]?.[0] && isBreak(marks[0][0]) ? 1 : 0);
    // Each cell of a row repeats the row's break.
    for (const row of marks) page += Math.min(row.filter(isBreak).length, element.name === "tbl" ? 1 : row.length);
    return readBlock(element).map((block) => ({ ...block, page: starts }));
  });
  // Where breaks are missing from the record, no page is better than a wrong one.
  const stated = Number(find(openPart(archive, "docProps/app.xml").xml, "Pages")[0]?.text ?? page);
  return page > 1 && (isRendered || stated === page) ? blocks : blocks.map(({ page: _, ...block }) => block);
}
