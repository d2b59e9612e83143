import { type Keyword, KeywordIndex } from "#retrieval";
import { type Access, mayRead, type Shelf } from "../access.ts";
import { follow } from "../follow.ts";
import { audienceOf, type Store, type StoredDocument, type StoredPassage } from "../store.ts";

// Indexing a batch takes a few milliseconds, and other work runs between batches.
const BATCH = 20;
const TOLERATED_WASTE = 2000;

/** Passages numbered from `from` up to `to` in the index. */
type Stretch = Shelf & { from: number; to: number };

export const aboutOf = ({ title }: StoredDocument, { headings }: StoredPassage): string =>
  [title, ...headings].join("\n");

/** One school's passages, by keyword. */
export class KeywordLibrary {
  readonly catchUp: () => Promise<void>;
  readonly #store: Store;
  readonly #index = new KeywordIndex();
  readonly #passageIds: string[] = [];
  readonly #documents = new Map<string, { version: string; stretches: Stretch[] }>();
  #forgotten = 0;

  constructor(store: Store, school: string) {
    this.#store = store;
    this.catchUp = follow(store, school, (document) => this.#apply(document));
  }

  /** Replaced and deleted passages stay in the index, unseen, until it is built again. */
  get isMostlyWaste(): boolean {
    return this.#forgotten > Math.max(TOLERATED_WASTE, this.#passageIds.length / 2);
  }

  async #apply(document: StoredDocument): Promise<void> {
    const { _id, edition, title, audience, classId } = document;
    const version = JSON.stringify([edition?.id, title, audience, classId]);
    const known = this.#documents.get(_id);
    if (known?.version === version) return;

    const stretches: Stretch[] = [];
    const options = { sort: { _id: 1 }, projection: { embedding: 0 }, batchSize: BATCH } as const;
    for await (const passage of edition ? this.#store.passages.find({ editionId: edition.id }, options) : []) {
      const number = this.#index.add(`${aboutOf(document, passage)}\n${passage.text}`);
      this.#passageIds[number] = passage._id;
      const [last, reader] = [stretches.at(-1), audienceOf(document, passage)];
      if (last?.audience === reader) last.to = number + 1;
      else stretches.push({ audience: reader, classId, from: number, to: number + 1 });
    }
    for (const { from, to } of known?.stretches ?? []) this.#forgotten += to - from;
    this.#documents.set(_id, { version, stretches });
  }

  /** The scores of the best passages, by id, and the number of passages that were searched. */
  search(keywords: Keyword[], access: Access, limit: number): { scores: Map<string, number>; size: number } {
    let size = 0;
    const visible = new Uint8Array(this.#passageIds.length);
    for (const { stretches } of this.#documents.values()) {
      for (const { from, to } of stretches.filter((stretch) => mayRead(access, stretch))) {
        visible.fill(1, from, to);
        size += to - from;
      }
    }
    const hits = this.#index.search(keywords, visible, limit);
    return { size, scores: new Map(hits.map(({ number, score }) => [this.#passageIds[number] ?? "", score])) };
  }
}
