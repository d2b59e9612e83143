import { type Block, UNREAD_EQUATION } from "../block.ts";
import { markdownTable } from "../text/write.ts";
import { figuresIn, openPart, type Part } from "./archive.ts";
import { isEquationObject, paragraphText } from "./runs.ts";
import { child, find, type Xml } from "./xml.ts";

const textOf = (shape: Xml) => find(shape, "p").map(paragraphText).filter(Boolean).join("\n");

/** A cell that is merged downwards is repeated in each of its rows. */
function rowsOf(shape: Xml): string[][] {
  const rows: string[][] = [];
  for (const row of find(shape, "tr")) {
    const above = rows.at(-1) ?? [];
    rows.push(find(row, "tc").map((cell, at) => (cell.attributes.vMerge === "1" ? (above[at] ?? "") : textOf(cell))));
  }
  return rows;
}

function readShape(shape: Xml, slide: Part): Block[] {
  if (isEquationObject(shape)) return [{ kind: "paragraph", text: UNREAD_EQUATION }];
  if (shape.name === "pic") return figuresIn(shape, slide);
  const rows = rowsOf(shape);
  if (rows.length > 0) return [{ kind: "table", text: markdownTable(rows) }];

  const role = find(shape, "ph")[0]?.attributes.type ?? "";
  // SmartArt keeps its text in a file of its own.
  const diagram = slide.links.get(find(shape, "relIds")[0]?.attributes.dm ?? "");
  const text = textOf(diagram ? openPart(slide.archive, diagram).xml : shape);
  if (!text || /^(?:sldNum|dt|ftr)$/.test(role)) return [];
  return [
    /^(?:title|ctrTitle)$/.test(role)
      ? { kind: "heading", level: 1, text: text.replaceAll("\n", " ") }
      : { kind: "paragraph", text },
  ];
}

/** Speaker's notes and hidden slides are left out: the class was not shown them, and they often hold the answers. */
export function readSlides({ xml, links, archive }: Part): Block[] {
  return find(child(xml, "presentation", "sldIdLst"), "sldId").flatMap(({ attributes }, index) => {
    const slide = openPart(archive, links.get(attributes.rId ?? "") ?? "");
    if (child(slide.xml, "sld")?.attributes.show === "0") return [];
    return find(slide.xml, "sp", "pic", "graphicFrame")
      .flatMap((shape) => readShape(shape, slide))
      .sort((a, b) => Number(b.kind === "heading") - Number(a.kind === "heading"))
      .map((block) => ({ ...block, page: index + 1 }));
  });
}
