import { LRUCache } from "lru-cache";
import type { ModeName } from "#contracts";
import { vectorFromBytes } from "#retrieval";
import type { Store } from "../store.ts";
import { Past } from "./past.ts";

const EXCHANGES_IN_MEMORY = 30_000;
const LATEST_EXCHANGES = 2_000;
const UNUSED_MS = 15 * 60_000;
// Another instance's write may become visible a little after the time it carries.
const LATE_WRITE_MS = 5_000;

interface Owner {
  school: string;
  userId: string;
  mode: ModeName;
}

/** The pasts of those who are talking now, so that a turn reads only what has been added since the last. */
export class Pasts {
  readonly #store: Store;
  readonly #loaded = new LRUCache<string, { userId: string; past: Past; readAt: number }>({
    maxSize: EXCHANGES_IN_MEMORY,
    sizeCalculation: ({ past }) => past.size + 1,
    ttl: UNUSED_MS,
    ttlAutopurge: true,
  });

  constructor(store: Store) {
    this.#store = store;
  }

  async of(owner: Owner): Promise<Past> {
    const key = `${owner.school} ${owner.userId} ${owner.mode}`;
    const { past = new Past(), readAt: lastRead = 0 } = this.#loaded.get(key) ?? {};
    const readAt = Date.now();
    const added = await this.#store.exchanges
      .find(
        { ...owner, indexedAt: { $gt: new Date(lastRead - LATE_WRITE_MS) } },
        { projection: { said: 0, replied: 0 } },
      )
      .sort({ indexedAt: -1 })
      .limit(LATEST_EXCHANGES)
      .toArray();
    for (const { _id: id, conversationId, number, words, embedding: stored } of added) {
      const embedding = stored && { model: stored.model, vector: vectorFromBytes(stored.vector.value()) };
      past.add({ id, conversationId, number, words, embedding });
    }
    this.#loaded.set(key, { userId: owner.userId, past, readAt });
    return past;
  }

  forget(isGone: (userId: string) => boolean): void {
    for (const [key, { userId }] of [...this.#loaded.entries()]) if (isGone(userId)) this.#loaded.delete(key);
  }
}
