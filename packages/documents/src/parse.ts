import { sumBy } from "es-toolkit";
import type { Contents, ReadOptions } from "./block.ts";
import { MAX_DOCUMENT_CHARACTERS, Unreadable } from "./problems.ts";
import type { DocumentFile, Reading } from "./read.ts";
import { readMarkdown } from "./text/markdown.ts";

const ZIP = "PK\x03\x04";
const COMPOUND_FILE = "\xd0\xcf\x11\xe0";
const PICTURE = /^(?:\x89PNG|\xff\xd8\xff|GIF8)/;

async function readText({ name, bytes }: DocumentFile): Promise<Contents> {
  const { CHINESE_ENCODINGS, decodeText } = await import("#sheets/decode");
  const text = decodeText(bytes, [...CHINESE_ENCODINGS, "Big5", "windows-1252"]);
  if (text.includes("\0")) throw new Unreadable("unsupported");
  const isHtml = /\.x?html?$/i.test(name) || /^\s*<(?:!doctype html|html)/i.test(text);
  const markdown = isHtml ? (await import("./text/html.ts")).htmlToMarkdown(text) : text;
  return { blocks: readMarkdown(markdown), omissions: [] };
}

/** By content, since WPS and chat apps often hand on a file under another name. */
async function readByKind(file: DocumentFile, options: ReadOptions): Promise<Contents> {
  const bytes = Buffer.from(file.bytes.buffer, file.bytes.byteOffset, file.bytes.length);
  const start = bytes.toString("latin1", 0, 1024);
  if (start.startsWith(ZIP)) return (await import("./office/read.ts")).readOffice(bytes, options);
  if (/^%PDF-/m.test(start)) return (await import("./pdf/read.ts")).readPdf(bytes, options);
  // Office keeps an encrypted docx in the container of its old formats.
  if (start.startsWith(COMPOUND_FILE))
    throw new Unreadable(bytes.includes("EncryptedPackage", 0, "utf16le") ? "encrypted" : "old-format");
  if (start.startsWith("{\\rtf")) throw new Unreadable("old-format");
  if (PICTURE.test(start)) throw new Unreadable("scanned");
  if (bytes.length > 0 && /\.(?:pdf|docx|pptx)$/i.test(file.name)) throw new Unreadable("damaged");
  return readText(file);
}

/** Reads a file in the calling process. */
export async function parseDocument(file: DocumentFile, options: ReadOptions = {}): Promise<Reading> {
  try {
    const contents = await readByKind(file, options);
    const characters = sumBy(contents.blocks, ({ text }) => text.length);
    if (characters > MAX_DOCUMENT_CHARACTERS) return { problem: "too-much-text" };
    if (characters === 0) return { problem: contents.blocks.length > 0 ? "scanned" : "empty" };
    return contents;
  } catch (error) {
    if (error instanceof Unreadable) return { problem: error.problem };
    return { problem: error instanceof RangeError ? "too-complex" : "damaged" };
  }
}
