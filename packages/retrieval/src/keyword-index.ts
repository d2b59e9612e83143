import type { Keyword } from "./keywords.ts";
import { COUNT_BITS, MAX_COUNT, Postings } from "./postings.ts";
import { forEachTerm, isChinese, termOf } from "./terms.ts";

// BM25's usual constants.
const SATURATION = 1.2;
const LENGTH_EFFECT = 0.75;
// A word of letters counts as two pairs of characters. A lone character is weak evidence beside a pair.
const WORD_WEIGHT = 2;
const CHARACTER_WEIGHT = 0.4;
/** A word held by this many texts needs no help from its characters, whose lists are the longest to read. */
const ENOUGH_HOLDERS = 20;

interface Hit {
  number: number;
  score: number;
}

/** BM25 over texts numbered from 0. */
export class KeywordIndex {
  readonly #postings = new Postings();
  readonly #lengths: number[] = [];

  /** Returns the text's number. */
  add(text: string): number {
    const number = this.#lengths.length;
    let length = 0;
    forEachTerm(text, (term) => {
      this.#postings.note(term, number);
      length += 1;
    });
    this.#lengths.push(length);
    return number;
  }

  /** The best texts among those marked 1 in `visible`. The others do not even count towards a term's rarity. */
  search(keywords: Pick<Keyword, "text" | "pairs">[], visible: Uint8Array, limit: number): Hit[] {
    const lengths = this.#lengths;
    let texts = 0;
    let totalLength = 0;
    for (let number = 0; number < visible.length; number++) {
      if (!visible[number]) continue;
      texts += 1;
      totalLength += lengths[number] ?? 0;
    }

    const scores = new Float32Array(visible.length);
    const found = new Uint32Array(visible.length);
    const perLength = (SATURATION * LENGTH_EFFECT * texts) / totalLength;
    const scored = new Map<string, number>();
    const score = (term: string, weight: number): number => {
      if (scored.has(term)) return scored.get(term) ?? 0;
      const holders = this.#postings.collect(termOf(term), visible, found);
      const worth = weight * Math.log(1 + (texts - holders + 0.5) / (holders + 0.5));
      for (let at = 0; at < holders; at++) {
        const number = (found[at] ?? 0) >>> COUNT_BITS;
        const count = (found[at] ?? 0) & MAX_COUNT;
        const damping = SATURATION * (1 - LENGTH_EFFECT) + perLength * (lengths[number] ?? 0);
        scores[number] = (scores[number] ?? 0) + (worth * count) / (count + damping);
      }
      scored.set(term, holders);
      return holders;
    };

    for (const { text, pairs } of keywords) {
      if (!isChinese(text)) {
        score(text, WORD_WEIGHT);
        continue;
      }
      for (const pair of pairs) score(pair, 1);
      const holders = [...text.slice(1)].map((_, at) => score(text.slice(at, at + 2), 1));
      if (holders.some((count) => count >= ENOUGH_HOLDERS)) continue;
      for (const character of text) score(character, CHARACTER_WEIGHT);
    }
    return bestOf(scores, limit);
  }
}

function bestOf(scores: Float32Array, limit: number): Hit[] {
  let best: Hit[] = [];
  let floor = 0;
  for (let number = 0; number < scores.length; number++) {
    const score = scores[number] ?? 0;
    if (score <= floor) continue;
    best = [...best, { number, score }].sort((a, b) => b.score - a.score).slice(0, limit);
    floor = best[limit - 1]?.score ?? 0;
  }
  return best;
}
