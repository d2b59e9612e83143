import { Mutex } from "es-toolkit";
import type { Store, StoredDocument } from "./store.ts";

/**
 * Returns the way to bring an index up to date with a school's documents. Every instance reads the record for itself,
 * so none can miss a change, and an empty index rebuilds by the same path.
 */
export function follow(
  { documents }: Store,
  school: string,
  apply: (document: StoredDocument) => Promise<void>,
): () => Promise<void> {
  const mutex = new Mutex();
  let seen = 0;
  const unseen = () => documents.find({ school, revision: { $gt: seen } }, { sort: { revision: 1 } }).toArray();

  return async () => {
    const changed = await unseen();
    if (changed.length === 0) return;
    await mutex.acquire();
    try {
      for (const document of changed) {
        if ((document.revision ?? 0) <= seen) continue;
        await apply(document);
        seen = document.revision ?? seen;
      }
    } finally {
      mutex.release();
    }
  };
}
