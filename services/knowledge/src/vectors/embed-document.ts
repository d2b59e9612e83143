import { Binary } from "mongodb";
import { embedTexts, sentencesOf, vectorToBytes } from "#retrieval";
import type { Client } from "#service-kit";
import { pack } from "../import/passages.ts";
import type { Store, StoredDocument, StoredPassage } from "../store.ts";

// A small model blurs a long text, so a passage has a vector for every few sentences.
const WINDOW_LENGTH = 300;
const LABEL_LENGTH = 60;
// Few, so that a pupil's question never waits long behind them.
const PASSAGES_AT_ONCE = 4;
export const EMBEDDING_LEASE_MS = 60_000;

function windowsOf({ title }: StoredDocument, { headings, text }: StoredPassage): string[] {
  const label = (headings.at(-1) ?? title).slice(0, LABEL_LENGTH);
  return pack(sentencesOf(text), WINDOW_LENGTH).map((window) => `${label}\n${window}`);
}

/** Gives vectors to the passages that lack this model's. False if the model went away or changed first. */
export async function embedDocument(
  store: Store,
  client: Client,
  document: StoredDocument,
  model: string,
  signal: AbortSignal,
): Promise<boolean> {
  const editionId = document.edition?.id ?? "";
  const current = { _id: document._id, "edition.id": editionId };
  for (let after = ""; !signal.aborted; ) {
    const lacking = { editionId, _id: { $gt: after }, "embedding.model": { $ne: model } };
    const passages = await store.passages.find(lacking, { sort: { _id: 1 }, limit: PASSAGES_AT_ONCE }).toArray();
    if (passages.length === 0) {
      await store.revise(document.school, current, { $set: { vectorModel: model }, $unset: { embeddingUntil: true } });
      return true;
    }

    const windows = passages.map((passage) => windowsOf(document, passage));
    const embedded = await embedTexts(client, {
      priority: "background",
      purpose: "knowledge-passages",
      texts: windows.flat(),
    });
    if (embedded?.model !== model) break;
    await store.passages.bulkWrite(
      passages.map(({ _id }, at) => {
        const vectors = embedded.vectors
          .splice(0, windows[at]?.length)
          .map((vector) => new Binary(vectorToBytes(vector)));
        return { updateOne: { filter: { _id }, update: { $set: { embedding: { model, vectors } } } } };
      }),
    );
    await store.documents.updateOne(current, { $set: { embeddingUntil: new Date(Date.now() + EMBEDDING_LEASE_MS) } });
    after = passages.at(-1)?._id ?? after;
  }
  await store.documents.updateOne(current, { $unset: { embeddingUntil: true } });
  return false;
}
