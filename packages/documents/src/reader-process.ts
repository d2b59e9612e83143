import { buffer } from "node:stream/consumers";
import { throttle } from "es-toolkit";
import { parseDocument } from "./parse.ts";
import type { ReaderMessage } from "./read.ts";

const send = (message: ReaderMessage, then?: () => void) => process.send?.(message, undefined, undefined, then);

process.once("disconnect", () => process.exit());
process.once("message", async ({ name, images }: { name: string; images?: boolean }) => {
  const file = { name, bytes: await buffer(process.stdin) };
  const onProgress = throttle((share: number) => send({ share }), 500, { edges: ["leading"] });
  send({ reading: await parseDocument(file, { images, onProgress }) }, () => process.disconnect());
});
