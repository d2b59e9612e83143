import { setTimeout as sleep } from "node:timers/promises";
import { Semaphore } from "es-toolkit";
import { PrefixCache } from "./prefix-cache.ts";
import type { Profile } from "./profile.ts";

interface Sequence {
  cachedTokens: number;
  /** Resolves when this token would have been generated. */
  decode(token: string): Promise<void>;
}

/** What a request costs: waiting for a slot, prefill of whatever is not cached, then decoding in a batch. */
export class Engine {
  readonly stats = { running: 0, waiting: 0, mostAtOnce: 0, cancelled: 0, promptTokens: 0, cachedTokens: 0 };
  readonly #profile: Profile;
  readonly #slots: Semaphore;
  readonly #cache: PrefixCache;

  constructor(profile: Profile) {
    this.#profile = profile;
    this.#slots = new Semaphore(profile.slots);
    this.#cache = new PrefixCache(profile.cacheTokens);
  }

  async run(prompt: string[], salt: string, signal: AbortSignal, generate: (sequence: Sequence) => Promise<void>) {
    const { stats } = this;
    stats.waiting++;
    stats.mostAtOnce = Math.max(stats.mostAtOnce, stats.running + stats.waiting);
    await this.#slots.acquire();
    stats.waiting--;
    stats.running++;
    try {
      signal.throwIfAborted();
      const cachedTokens = this.#cache.cachedTokens(prompt, salt);
      stats.promptTokens += prompt.length;
      stats.cachedTokens += cachedTokens;
      const { firstTokenMs, msPerUncachedToken } = this.#profile;
      await pause(firstTokenMs + (prompt.length - cachedTokens) * msPerUncachedToken, signal);
      this.#cache.store(prompt, salt);

      const output: string[] = [];
      let due = performance.now();
      await generate({
        cachedTokens,
        decode: async (token) => {
          // Paced against a running clock, so that late timers on a busy machine do not add up.
          if (output.push(token) > 1) due += this.#msPerToken();
          // A token's wait is too short to be worth a listener on the signal.
          await pause(due - performance.now());
          signal.throwIfAborted();
        },
      });
      this.#cache.store([...prompt, "<|assistant|>", ...output], salt);
    } finally {
      if (signal.aborted) stats.cancelled++;
      stats.running--;
      this.#slots.release();
    }
  }

  metrics(): string {
    const values = {
      num_requests_running: this.stats.running,
      num_requests_waiting: this.stats.waiting,
      kv_cache_usage_perc: this.#cache.usage,
      prefix_cache_hits_total: this.stats.cachedTokens,
      prefix_cache_queries_total: this.stats.promptTokens,
    };
    return Object.entries(values)
      .map(([name, value]) => `vllm:${name}{engine="0",model_name="${this.#profile.model}"} ${value}\n`)
      .join("");
  }

  #msPerToken(): number {
    const { tokensPerSecond, slots } = this.#profile;
    const fullness = (this.stats.running - 1) / Math.max(slots - 1, 1);
    return 1000 / (tokensPerSecond * (1.2 - 0.4 * fullness));
  }
}

async function pause(ms: number, signal?: AbortSignal): Promise<void> {
  signal?.throwIfAborted();
  if (ms > 0) await sleep(ms, undefined, { signal });
}
