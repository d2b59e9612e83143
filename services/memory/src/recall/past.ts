import { fuse, KeywordIndex, plainForm, similarity } from "#retrieval";

// Below this cosine, sentence models pair sentences that have nothing to do with each other.
const LEAST_SIMILARITY = 0.45;
const CANDIDATES = 10;

interface PastExchange {
  id: string;
  conversationId: string;
  number: number;
  words: string[];
  embedding?: { model: string; vector: Float32Array };
}

interface Cue extends Pick<PastExchange, "words" | "embedding"> {
  accepts(exchange: PastExchange): boolean;
}

/** One user's exchanges in one mode, searchable by their words and by their meaning. */
export class Past {
  readonly #keywords = new KeywordIndex();
  /** By their number in the index. */
  readonly #exchanges: PastExchange[] = [];
  readonly #numbers = new Map<string, number>();

  get size(): number {
    return this.#exchanges.length;
  }

  add(exchange: PastExchange): void {
    const number = this.#numbers.get(exchange.id) ?? this.#keywords.add(exchange.words.join(" "));
    this.#numbers.set(exchange.id, number);
    this.#exchanges[number] = exchange;
  }

  /** Ids, most relevant first. */
  search(cue: Cue): string[] {
    return fuse(this.#byWords(cue), this.#byMeaning(cue));
  }

  #byWords({ words, accepts }: Cue): string[] {
    const asked = new Set(words);
    // The index also scores a shared character, which is too little to bring up an old exchange for.
    const isCandidate = (exchange: PastExchange) => accepts(exchange) && exchange.words.some((word) => asked.has(word));
    const visible = Uint8Array.from(this.#exchanges.map((exchange) => Number(isCandidate(exchange))));
    const keywords = [...asked].map((word) => ({ text: plainForm(word), pairs: [] }));
    return this.#keywords
      .search(keywords, visible, CANDIDATES)
      .flatMap(({ number }) => this.#exchanges[number]?.id ?? []);
  }

  #byMeaning({ embedding, accepts }: Cue): string[] {
    if (!embedding) return [];
    const near: { id: string; closeness: number }[] = [];
    for (const exchange of this.#exchanges) {
      if (exchange.embedding?.model !== embedding.model || !accepts(exchange)) continue;
      const closeness = similarity(embedding.vector, exchange.embedding.vector);
      if (closeness >= LEAST_SIMILARITY) near.push({ id: exchange.id, closeness });
    }
    return near
      .sort((a, b) => b.closeness - a.closeness)
      .slice(0, CANDIDATES)
      .map(({ id }) => id);
  }
}
