import { setImmediate as giveWay } from "node:timers/promises";
import { sumBy } from "es-toolkit";
import { type Keyword, KeywordIndex } from "#retrieval";
import { type Access, mayRead } from "../access.ts";
import { follow } from "../follow.ts";
import { audienceOf, type Store, type StoredDocument, type StoredPassage } from "../store.ts";

const BATCH = 100;
const TOLERATED_WASTE = 2000;

/** Passages numbered from `from` up to `to` in the index. */
type Stretch = { isKey: boolean; from: number; to: number };
type Indexed = { version: string; stretches: Stretch[] };

/** The title is indexed with each passage. Who may read it is not, and so can change at no cost. */
const versionOf = ({ title }: StoredDocument, editionId = "") => `${editionId} ${title}`;

export const aboutOf = ({ title }: StoredDocument, { headings }: StoredPassage): string =>
  [title, ...headings].join("\n");

/** One school's passages, by keyword. */
export class KeywordLibrary {
  readonly catchUp: () => Promise<void>;
  readonly #store: Store;
  readonly #index = new KeywordIndex();
  readonly #passageIds: string[] = [];
  readonly #documents = new Map<string, { document: StoredDocument; indexed: Indexed }>();
  readonly #prepared = new Map<string, Indexed>();
  #forgotten = 0;

  constructor(store: Store, school: string) {
    this.#store = store;
    this.catchUp = follow(store, school, (document) => this.#apply(document));
  }

  /** Replaced and deleted passages stay in the index, unseen, until it is built again. */
  get isMostlyWaste(): boolean {
    return this.#forgotten > Math.max(TOLERATED_WASTE, this.#passageIds.length / 2);
  }

  /** Indexes an edition that no search sees until its document names it. */
  async prepare(document: StoredDocument, editionId: string): Promise<void> {
    this.#prepared.set(document._id, await this.#add(document, editionId));
  }

  async #add(document: StoredDocument, editionId = ""): Promise<Indexed> {
    const stretches: Stretch[] = [];
    const options = { sort: { _id: 1 }, projection: { embedding: 0 }, batchSize: BATCH } as const;
    for await (const passage of this.#store.passages.find({ editionId }, options)) {
      const number = this.#index.add(`${aboutOf(document, passage)}\n${passage.text}`);
      this.#passageIds[number] = passage._id;
      const last = stretches.at(-1);
      if (last?.to === number && last.isKey === passage.isKey) last.to += 1;
      else stretches.push({ isKey: passage.isKey, from: number, to: number + 1 });
      await giveWay();
    }
    return { version: versionOf(document, editionId), stretches };
  }

  async #apply(document: StoredDocument): Promise<void> {
    const { _id, edition } = document;
    const [known, prepared] = [this.#documents.get(_id)?.indexed, this.#prepared.get(_id)];
    const ready = [known, prepared].find((each) => each?.version === versionOf(document, edition?.id));
    const indexed = ready ?? (await this.#add(document, edition?.id));
    if (indexed === prepared) this.#prepared.delete(_id);
    if (known && indexed !== known) this.#forgotten += sumBy(known.stretches, ({ from, to }) => to - from);
    this.#documents.set(_id, { document, indexed });
  }

  /** The scores of the best passages, by id, and the number of passages that were searched. */
  search(keywords: Keyword[], access: Access, limit: number): { scores: Map<string, number>; size: number } {
    let size = 0;
    const visible = new Uint8Array(this.#passageIds.length);
    for (const { document, indexed } of this.#documents.values()) {
      for (const stretch of indexed.stretches) {
        if (!mayRead(access, { audience: audienceOf(document, stretch), classId: document.classId })) continue;
        visible.fill(1, stretch.from, stretch.to);
        size += stretch.to - stretch.from;
      }
    }
    const hits = this.#index.search(keywords, visible, limit);
    return { size, scores: new Map(hits.map(({ number, score }) => [this.#passageIds[number] ?? "", score])) };
  }
}
