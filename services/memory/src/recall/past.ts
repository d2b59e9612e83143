import MiniSearch from "minisearch";
import { fuse, similarity } from "#retrieval";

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
  readonly #exchanges = new Map<string, PastExchange>();
  readonly #keywords = new MiniSearch<{ id: string; text: string }>({
    fields: ["text"],
    tokenize: (text) => text.split(" "),
  });

  get size(): number {
    return this.#exchanges.size;
  }

  add(exchange: PastExchange): void {
    if (!this.#exchanges.has(exchange.id)) this.#keywords.add({ id: exchange.id, text: exchange.words.join(" ") });
    this.#exchanges.set(exchange.id, exchange);
  }

  /** Ids, most relevant first. */
  search({ words, embedding, accepts }: Cue): string[] {
    const byWords = this.#keywords.search([...new Set(words)].join(" ")).flatMap(({ id }) => {
      const exchange = this.#exchanges.get(id);
      return exchange && accepts(exchange) ? exchange.id : [];
    });

    const near: { id: string; closeness: number }[] = [];
    for (const exchange of embedding ? this.#exchanges.values() : []) {
      if (!embedding || exchange.embedding?.model !== embedding.model || !accepts(exchange)) continue;
      const closeness = similarity(embedding.vector, exchange.embedding.vector);
      if (closeness >= LEAST_SIMILARITY) near.push({ id: exchange.id, closeness });
    }
    const byMeaning = near.sort((a, b) => b.closeness - a.closeness).map(({ id }) => id);
    return fuse(byWords.slice(0, CANDIDATES), byMeaning.slice(0, CANDIDATES));
  }
}
