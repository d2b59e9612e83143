import { type Block, UNREAD_EQUATION } from "../block.ts";
import { markdownTable } from "../text/write.ts";
import { figuresIn, openPart, type Part } from "./archive.ts";
import { isEquationObject, paragraphText } from "./runs.ts";
import { child, find, type Xml } from "./xml.ts";

const textOf = (shape: Xml) => find(shape, "p").map(paragraphText).filter(Boolean).join("\n");

function readShape(shape: Xml, slide: Part): Block[] {
  if (isEquationObject(shape)) return [{ kind: "paragraph", text: UNREAD_EQUATION }];
  if (shape.name === "pic") return figuresIn(shape, slide);
  const rows = find(shape, "tr").map((row) => find(row, "tc").map(textOf));
  if (rows.length > 0) return [{ kind: "table", text: markdownTable(rows) }];

  const role = find(shape, "ph")[0]?.attributes.type ?? "";
  const text = textOf(shape);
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
