import { getPriority, setPriority } from "node:os";
import { throttle } from "es-toolkit";
import { parseDocument } from "./parse.ts";
import type { DocumentFile, ReaderMessage } from "./read.ts";

// Lessons come first, and yet a busy server still gets through an import.
const BACKGROUND_PRIORITY = 4;

const send = (message: ReaderMessage, then?: () => void) => process.send?.(message, undefined, undefined, then);

process.once("disconnect", () => process.exit());
process.once("message", async ({ file, images }: { file: DocumentFile; images?: boolean }) => {
  setPriority(Math.max(getPriority(), BACKGROUND_PRIORITY));
  const onProgress = throttle((share: number) => send({ share }), 500, { edges: ["leading"] });
  send({ reading: await parseDocument(file, { images, onProgress }) }, () => process.disconnect());
});
