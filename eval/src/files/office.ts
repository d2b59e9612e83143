import { mapValues } from "es-toolkit";
import { strToU8, zipSync } from "fflate";

type Parts = Record<string, string | Uint8Array>;

const zip = (parts: Parts) => zipSync(mapValues(parts, (part) => (typeof part === "string" ? strToU8(part) : part)));

export const relationships = (targets: Record<string, string>): string =>
  `<Relationships>${Object.entries(targets)
    .map(([id, target]) => `<Relationship Id="${id}" Target="${target}"/>`)
    .join("")}</Relationships>`;

export const run = (text: string, properties = ""): string =>
  `<w:r><w:rPr>${properties}</w:rPr><w:t>${text}</w:t></w:r>`;
export const paragraph = (runs: string, properties = ""): string => `<w:p><w:pPr>${properties}</w:pPr>${runs}</w:p>`;

/** A Word file with this XML as its body. */
export const docx = (body: string, parts: Parts = {}): Uint8Array =>
  zip({
    "_rels/.rels": relationships({ main: "word/document.xml" }),
    "word/document.xml": `<w:document><w:body>${body}</w:body></w:document>`,
    ...parts,
  });

/** A PowerPoint file with these slides, stored in the reverse order, as a reordered deck may be. */
export function pptx(slides: string[], parts: Parts = {}): Uint8Array {
  const paths = slides.map((_, at) => `slides/slide${slides.length - at}.xml`);
  const list = slides.map((_, at) => `<p:sldId id="${256 + at}" r:id="${at}"/>`).join("");
  return zip({
    "ppt/presentation.xml": `<p:presentation><p:sldIdLst>${list}</p:sldIdLst></p:presentation>`,
    "ppt/_rels/presentation.xml.rels": relationships(Object.fromEntries(paths.entries())),
    ...Object.fromEntries(slides.map((slide, at) => [`ppt/${paths[at]}`, slide])),
    ...parts,
  });
}
