import { posix } from "node:path";
import { unzipSync } from "fflate";
import type { Block, Image } from "../block.ts";
import { Unreadable } from "../problems.ts";
import { find, parseXml, type Xml } from "./xml.ts";

const MAX_UNPACKED_BYTES = 300 * 1024 * 1024;
const IMAGE_TYPES: Record<string, Image["type"]> = {
  ".png": "image/png",
  ".jpg": "image/jpeg",
  ".jpeg": "image/jpeg",
  ".webp": "image/webp",
};

export type Archive = Record<string, Uint8Array>;

/** One XML file of an Office document. */
export interface Part {
  xml: Xml;
  /** The paths of the files that it refers to, by relationship id. */
  links: Map<string, string>;
  archive: Archive;
}

export function unpack(bytes: Uint8Array, withImages: boolean): Archive {
  let unpackedBytes = 0;
  return unzipSync(bytes, {
    filter({ name, originalSize }) {
      const extension = posix.extname(name).toLowerCase();
      const wanted = /\.(?:xml|rels)$/.test(name) || (withImages && extension in IMAGE_TYPES);
      // No entry is unpacked past the size that it declares.
      if (wanted) unpackedBytes += originalSize;
      if (unpackedBytes > MAX_UNPACKED_BYTES) throw new Unreadable("too-complex");
      return wanted;
    },
  });
}

export function openPart(archive: Archive, path: string): Part {
  const read = (name: string) => parseXml(new TextDecoder().decode(archive[name]));
  const { dir, base } = posix.parse(path);
  const links = find(read(posix.join(dir, "_rels", `${base}.rels`)), "Relationship").map(
    ({ attributes: { Id = "", Target = "" } }) => [Id, posix.resolve("/", dir, Target).slice(1)] as const,
  );
  return { xml: read(path), links: new Map(links), archive };
}

export function figuresIn(drawing: Xml, { links, archive }: Part): Block[] {
  const text = find(drawing, "docPr", "cNvPr")[0]?.attributes.descr ?? "";
  // WPS describes a picture by its file's name or a long token, which tells a reader nothing.
  const description = /^[\x21-\x7e]*$|\.(?:png|jpe?g|gif|tif)$/i.test(text) ? "" : text;
  return find(drawing, "blip", "imagedata").map(({ attributes }) => {
    const path = links.get(attributes.embed ?? attributes.rId ?? "") ?? "";
    const [type, bytes] = [IMAGE_TYPES[posix.extname(path).toLowerCase()], archive[path]];
    return { kind: "figure", text: description, image: type && bytes && { type, bytes } };
  });
}
