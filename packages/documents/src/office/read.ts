import { sumBy } from "es-toolkit";
import { type Block, type Contents, type ReadOptions, UNREAD_EQUATION } from "../block.ts";
import { Unreadable } from "../problems.ts";
import { type Archive, openPart, unpack } from "./archive.ts";
import { readSlides } from "./slides.ts";
import { readWord } from "./word.ts";

function blocksOf(archive: Archive): Block[] {
  const paths = [...openPart(archive, "").links.values(), "word/document.xml", "ppt/presentation.xml"];
  const main = paths.find((path) => /^(?:word|ppt)\//.test(path) && path in archive);
  if (!main) throw new Unreadable("unsupported");
  return (main.startsWith("word") ? readWord : readSlides)(openPart(archive, main));
}

export function readOffice(bytes: Uint8Array, { images = false }: ReadOptions): Contents {
  const blocks = blocksOf(unpack(bytes, images));
  const count = sumBy(blocks, ({ text }) => text.split(UNREAD_EQUATION).length - 1);
  return { blocks, omissions: count > 0 ? [{ kind: "equation-objects", count }] : [] };
}
