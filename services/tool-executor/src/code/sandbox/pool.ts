import type { Cell } from "./cell.ts";

const UNUSED_MS = 10 * 60_000;

/** Cells opened ahead of need. It fills on first use and empties when left alone, so an idle server holds none. */
export class Pool {
  readonly #waiting = new Map<Promise<Cell | undefined>, NodeJS.Timeout>();
  readonly #closing = new Set<Promise<void>>();
  #stopped = false;

  constructor(
    private readonly open: () => Promise<Cell>,
    private readonly size: () => number,
  ) {}

  async use<Result>(job: (cell: Cell) => Promise<Result>): Promise<Result> {
    const [oldest] = this.#waiting.keys();
    const warm = oldest && (await this.#withdraw(oldest));
    const cell = warm?.alive ? warm : await this.open();
    try {
      return await job(cell);
    } finally {
      // Starting a process blocks for milliseconds, which the answer should not wait for.
      this.#discard(cell);
      setTimeout(() => this.#fill(), 5);
    }
  }

  #fill(): void {
    while (!this.#stopped && this.#waiting.size < this.size()) {
      // A failure is met again, and reported, by whoever needs the cell.
      const opening = this.open().catch(() => undefined);
      this.#waiting.set(opening, setTimeout(() => this.#discard(this.#withdraw(opening)), UNUSED_MS).unref());
    }
  }

  empty(): void {
    for (const opening of this.#waiting.keys()) this.#discard(this.#withdraw(opening));
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    this.empty();
    await Promise.all(this.#closing);
  }

  #withdraw(opening: Promise<Cell | undefined>): Promise<Cell | undefined> {
    clearTimeout(this.#waiting.get(opening));
    this.#waiting.delete(opening);
    return opening;
  }

  #discard(cell: Cell | Promise<Cell | undefined>): void {
    const closing = Promise.resolve(cell).then((opened) => opened?.close());
    this.#closing.add(closing);
    void closing.finally(() => this.#closing.delete(closing));
  }
}
