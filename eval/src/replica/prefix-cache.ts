import { hash } from "node:crypto";
import { LRUCache } from "lru-cache";

const BLOCK_TOKENS = 128;

/** vLLM's automatic prefix cache: whole blocks, each named by everything before it, least recently used out first. */
export class PrefixCache {
  readonly #blocks: LRUCache<string, true> | undefined;

  constructor(capacityTokens: number) {
    const max = Math.floor(capacityTokens / BLOCK_TOKENS);
    this.#blocks = max > 0 ? new LRUCache({ max }) : undefined;
  }

  get usage(): number {
    return this.#blocks ? this.#blocks.size / this.#blocks.max : 0;
  }

  /** How many leading tokens need no prefill. */
  cachedTokens(tokens: string[], salt: string): number {
    const names = this.#names(tokens, salt);
    const firstMiss = names.findIndex((name) => !this.#blocks?.has(name));
    return (firstMiss < 0 ? names.length : firstMiss) * BLOCK_TOKENS;
  }

  store(tokens: string[], salt: string): void {
    // Tail first, so that a sequence loses its end before its beginning.
    for (const name of this.#names(tokens, salt).reverse()) this.#blocks?.set(name, true);
  }

  #names(tokens: string[], salt: string): string[] {
    const names: string[] = [];
    for (let end = BLOCK_TOKENS; this.#blocks && end <= tokens.length; end += BLOCK_TOKENS) {
      names.push(hash("md5", (names.at(-1) ?? salt) + tokens.slice(end - BLOCK_TOKENS, end).join("")));
    }
    return names;
  }
}
