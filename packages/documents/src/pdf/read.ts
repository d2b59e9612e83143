import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { sumBy } from "es-toolkit";
import { getDocument, OPS, type PDFDocumentProxy } from "pdfjs-dist/legacy/build/pdf.mjs";
import type { Contents, ReadOptions } from "../block.ts";
import { Unreadable } from "../problems.ts";
import { toBlocks, withoutRunningLines } from "./layout.ts";
import { type Line, toLines } from "./lines.ts";

const LIBRARY = dirname(createRequire(import.meta.url).resolve("pdfjs-dist/package.json"));
// A scanner's app stamps its name on each page, which is no text layer.
const STAMP_LENGTH = 40;
const MAX_GARBLED_SHARE = 0.3;

const lengthOf = (lines: Line[]) => sumBy(lines, ({ text }) => text.length);

async function open(bytes: Uint8Array): Promise<PDFDocumentProxy> {
  try {
    return await getDocument({
      data: new Uint8Array(bytes),
      // Chinese PDFs often name a standard encoding and embed no font.
      cMapUrl: join(LIBRARY, "cmaps/"),
      isEvalSupported: false,
      verbosity: 0,
    }).promise;
  } catch (error) {
    throw new Unreadable(error instanceof Error && error.name === "PasswordException" ? "encrypted" : "damaged");
  }
}

async function startsWithPicture(pdf: PDFDocumentProxy): Promise<boolean> {
  const { fnArray } = await (await pdf.getPage(1)).getOperatorList();
  return [OPS.paintImageXObject, OPS.paintImageMaskXObject, OPS.paintInlineImageXObject].some((op) =>
    fnArray.includes(op),
  );
}

export async function readPdf(bytes: Uint8Array, { onProgress }: ReadOptions): Promise<Contents> {
  const pdf = await open(bytes);
  try {
    const read: Line[][] = [];
    for (let number = 1; number <= pdf.numPages; number++) {
      const page = await pdf.getPage(number);
      const { items } = await page.getTextContent();
      read.push(toLines(items.filter((item) => "str" in item)));
      page.cleanup();
      onProgress?.(number / pdf.numPages);
    }

    const pages = withoutRunningLines(read);
    const text = pages
      .flat()
      .map((line) => line.text)
      .join("");
    const onlyStamps = pages.every((lines) => lengthOf(lines) < STAMP_LENGTH);
    if (!text || (onlyStamps && (await startsWithPicture(pdf)))) throw new Unreadable("scanned");
    if (text.replace(/[^\p{Co}\p{Cc}\ufffd]+/gu, "").length > text.length * MAX_GARBLED_SHARE)
      throw new Unreadable("garbled");

    const count = pages.filter((lines) => lines.length === 0).length;
    return { blocks: toBlocks(pages), omissions: count > 0 ? [{ kind: "pages-without-text", count }] : [] };
  } finally {
    await pdf.destroy();
  }
}
