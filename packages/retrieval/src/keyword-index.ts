import type { Keyword } from "./keywords.ts";
import { countTerms, isChinese, termOf } from "./terms.ts";

// BM25's usual constants.
const SATURATION = 1.2;
const LENGTH_EFFECT = 0.75;
// A lone character is weak evidence beside a pair, and mainly finds abbreviations and one-character words.
const CHARACTER_WEIGHT = 0.4;

// A term's entries fill blocks of a shared array. Each block starts with the place of the one before it.
const BLOCK = 8;
const COUNT_BITS = 4;
const MAX_COUNT = 2 ** COUNT_BITS - 1;

function termsOf(keywords: Keyword[]): Map<number, number> {
  const weights = new Map<number, number>();
  for (const { text, pairs } of keywords) {
    for (const pair of pairs) weights.set(termOf(pair), 1);
    if (!isChinese(text)) weights.set(termOf(text), 2);
    else {
      for (let at = 0; at < text.length; at++) {
        weights.set(termOf(text, at, at + 1), CHARACTER_WEIGHT);
        if (at > 0) weights.set(termOf(text, at - 1, at + 1), 1);
      }
    }
  }
  return weights;
}

/**
 * BM25 over texts numbered from 0. Its entries are four bytes each in one typed array, where general-purpose search
 * libraries spend a map entry on each: gigabytes at 100,000 Chinese passages, all of it walked by the collector.
 */
export class KeywordIndex {
  #entries = new Uint32Array(1024);
  #used = BLOCK;
  /** For each term, the place of its latest entry. */
  readonly #latest = new Map<number, number>();
  readonly #lengths: number[] = [];

  /** Returns the text's number. */
  add(text: string): number {
    const number = this.#lengths.length;
    let length = 0;
    for (const [term, count] of countTerms(text)) {
      const latest = this.#latest.get(term) ?? 0;
      const place = latest > 0 && (latest + 1) % BLOCK > 0 ? latest + 1 : this.#newBlock(latest);
      this.#entries[place] = (number << COUNT_BITS) | Math.min(count, MAX_COUNT);
      this.#latest.set(term, place);
      length += count;
    }
    this.#lengths.push(length);
    return number;
  }

  #newBlock(previous: number): number {
    if (this.#used === this.#entries.length) {
      const larger = new Uint32Array(this.#used * 2);
      larger.set(this.#entries);
      this.#entries = larger;
    }
    this.#entries[this.#used] = previous;
    this.#used += BLOCK;
    return this.#used - BLOCK + 1;
  }

  /** The best texts among those marked 1 in `visible`. The others do not even count towards a term's rarity. */
  search(keywords: Keyword[], visible: Uint8Array, limit: number): { number: number; score: number }[] {
    const [entries, lengths] = [this.#entries, this.#lengths];
    let [texts, totalLength] = [0, 0];
    for (let number = 0; number < visible.length; number++) {
      texts += visible[number] ?? 0;
      totalLength += visible[number] ? (lengths[number] ?? 0) : 0;
    }

    const scores = new Float32Array(visible.length);
    const found = new Uint32Array(visible.length);
    const perLength = (SATURATION * LENGTH_EFFECT * texts) / totalLength;
    for (const [term, weight] of termsOf(keywords)) {
      let holders = 0;
      for (let place = this.#latest.get(term) ?? 0; place > 0; ) {
        const entry = entries[place--] ?? 0;
        if (visible[entry >>> COUNT_BITS]) found[holders++] = entry;
        if (place % BLOCK === 0) place = entries[place] ?? 0;
      }
      const worth = weight * Math.log(1 + (texts - holders + 0.5) / (holders + 0.5));
      for (let at = 0; at < holders; at++) {
        const [number, count] = [(found[at] ?? 0) >>> COUNT_BITS, (found[at] ?? 0) & MAX_COUNT];
        const damping = SATURATION * (1 - LENGTH_EFFECT) + perLength * (lengths[number] ?? 0);
        scores[number] = (scores[number] ?? 0) + (worth * count) / (count + damping);
      }
    }
    return bestOf(scores, limit);
  }
}

function bestOf(scores: Float32Array, limit: number): { number: number; score: number }[] {
  let best: { number: number; score: number }[] = [];
  let floor = 0;
  for (let number = 0; number < scores.length; number++) {
    const score = scores[number] ?? 0;
    if (score <= floor) continue;
    best = [...best, { number, score }].sort((a, b) => b.score - a.score).slice(0, limit);
    floor = best[limit - 1]?.score ?? 0;
  }
  return best;
}
