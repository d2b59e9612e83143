// A term's entries fill blocks of a shared array. Each block starts with the place of the entry before it.
const BLOCK = 8;
export const COUNT_BITS = 4;
export const MAX_COUNT = 2 ** COUNT_BITS - 1;

/**
 * Which texts hold each term, and how often. An entry is four bytes of a typed array, where general-purpose search
 * libraries spend a map entry on each: gigabytes at 100,000 Chinese passages, all of it walked by the collector.
 */
export class Postings {
  #entries = new Uint32Array(1024);
  #used = BLOCK;
  /** An open-addressed table of pairs: a term, and the place of its latest entry. */
  #table = new Uint32Array(1024);
  #terms = 0;

  /** Notes one occurrence. Texts must come in order. */
  note(term: number, text: number): void {
    if (this.#terms * 3 > this.#table.length) this.#growTable();
    const slot = this.#slotOf(term);
    const latest = this.#table[slot + 1] ?? 0;
    const entry = this.#entries[latest] ?? 0;
    if (latest > 0 && entry >>> COUNT_BITS === text) {
      if ((entry & MAX_COUNT) < MAX_COUNT) this.#entries[latest] = entry + 1;
      return;
    }
    if (latest === 0) this.#terms += 1;
    const place = latest > 0 && (latest + 1) % BLOCK > 0 ? latest + 1 : this.#newBlock(latest);
    this.#entries[place] = (text << COUNT_BITS) | 1;
    this.#table[slot] = term;
    this.#table[slot + 1] = place;
  }

  /** Copies a term's entries for the visible texts into `found`, and returns their number. */
  collect(term: number, visible: Uint8Array, found: Uint32Array): number {
    const entries = this.#entries;
    let holders = 0;
    for (let place = this.#table[this.#slotOf(term) + 1] ?? 0; place > 0; ) {
      const entry = entries[place--] ?? 0;
      if (visible[entry >>> COUNT_BITS]) found[holders++] = entry;
      if (place % BLOCK === 0) place = entries[place] ?? 0;
    }
    return holders;
  }

  #slotOf(term: number): number {
    const table = this.#table;
    let slot = (term << 1) & (table.length - 1);
    while (table[slot + 1] && table[slot] !== term) slot = (slot + 2) & (table.length - 1);
    return slot;
  }

  #growTable(): void {
    const old = this.#table;
    this.#table = new Uint32Array(old.length * 2);
    for (let at = 0; at < old.length; at += 2) {
      if (!old[at + 1]) continue;
      const slot = this.#slotOf(old[at] ?? 0);
      this.#table[slot] = old[at] ?? 0;
      this.#table[slot + 1] = old[at + 1] ?? 0;
    }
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
}
