import { setImmediate as giveWay } from "node:timers/promises";
import { compact } from "es-toolkit";
import type { Contents } from "#documents";
import type { Edition, Store, StoredDocument, StoredPassage } from "../store.ts";
import { cutIntoPassages } from "./passages.ts";

// Small enough that encoding one batch holds up nobody's lesson.
const BATCH = 100;

/** Stores the passages of an edition. Nothing finds them until the document names it. */
export async function writeEdition(
  store: Store,
  document: StoredDocument,
  id: string,
  contents: Contents,
): Promise<Edition> {
  const edition: Edition = {
    id,
    passages: 0,
    keyPassages: 0,
    pages: contents.blocks.at(-1)?.page,
    omissions: contents.omissions,
  };
  const batch: StoredPassage[] = [];
  for (const cut of cutIntoPassages(contents.blocks)) {
    const _id = `${id}-${String(edition.passages++).padStart(7, "0")}`;
    edition.keyPassages += Number(cut.isKey);
    batch.push({ _id, school: document.school, documentId: document._id, editionId: id, ...cut });
    if (batch.length === BATCH) await store.passages.insertMany(batch.splice(0));
    else await giveWay();
  }
  if (batch.length > 0) await store.passages.insertMany(batch);
  return edition;
}

/** The upload and the half-written edition of an import. */
export const leftoversOf = ({ pending }: StoredDocument): string[] => compact([pending?.id, pending?.editionId]);

export async function removeContent({ passages, uploads }: Store, ids: string[]): Promise<void> {
  await passages.deleteMany({ editionId: { $in: ids } });
  const files = await uploads.find({ filename: { $in: ids } }).toArray();
  // Another instance may be removing the same file.
  for (const file of files) await uploads.delete(file._id).catch(() => {});
}

export async function removeDiscarded(store: Store, document: StoredDocument | null): Promise<void> {
  if (!document?.discarded?.length) return;
  await removeContent(store, document.discarded);
  await store.documents.updateOne({ _id: document._id }, { $pullAll: { discarded: document.discarded } });
}
