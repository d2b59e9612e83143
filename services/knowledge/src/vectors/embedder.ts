import type { Filter } from "mongodb";
import type { Kit } from "#service-kit";
import type { Store, StoredDocument } from "../store.ts";
import { EMBEDDING_LEASE_MS, embedDocument } from "./embed-document.ts";
import { type EmbeddingModel, identifyModel } from "./model.ts";

interface Embedder {
  /** The model last seen. */
  readonly model: EmbeddingModel | undefined;
  /** Looks for work now. `modelName` is the model that answered some other request. */
  wake(modelName?: string): void;
}

export const lackingVectors = (model: string): Filter<StoredDocument> => ({
  edition: { $exists: true },
  vectorModel: { $ne: model },
});

/** Embeds documents in the background, one at a time, and all of them again when the model changes. */
export function startEmbedder(kit: Kit, store: Store, onEmbedded: (school: string) => Promise<unknown>): Embedder {
  const stopping = new AbortController();
  kit.onStopping(() => stopping.abort());
  let model: EmbeddingModel | undefined;
  let isWorking = false;

  async function embedNext({ name }: EmbeddingModel): Promise<boolean> {
    const document = await store.documents.findOneAndUpdate(
      { ...lackingVectors(name), embeddingUntil: { $not: { $gt: new Date() } } },
      { $set: { embeddingUntil: new Date(Date.now() + EMBEDDING_LEASE_MS) } },
    );
    if (!document) return false;
    const isDone = await embedDocument(store, kit.asService(document.school), document, name, stopping.signal);
    if (isDone) kit.inBackground("indexing vectors", () => onEmbedded(document.school));
    else model = undefined;
    return isDone;
  }

  async function work(): Promise<void> {
    if (isWorking || stopping.signal.aborted) return;
    isWorking = true;
    try {
      if (!model && (await store.documents.findOne({ edition: { $exists: true } })))
        model = await identifyModel(kit.asService());
      while (model && (await embedNext(model)));
    } finally {
      isWorking = false;
    }
  }
  kit.every("embedding", 3000, work);

  return {
    get model() {
      return model;
    },
    wake(modelName) {
      if (modelName !== undefined && modelName !== model?.name) model = undefined;
      kit.inBackground("embedding", work);
    },
  };
}
