import { addAbortListener } from "node:events";

/** Work whose events any number of readers follow from the start. It is cancelled when the last of them leaves. */
export class Broadcast<Event> {
  readonly events: Event[] = [];
  /** Never rejects: readers get the error. */
  readonly ended: Promise<void>;
  readonly #work = new AbortController();
  readonly #readers = new Set<() => void>();
  #outcome?: { error?: unknown };

  constructor(produce: (emit: (event: Event) => void, signal: AbortSignal) => Promise<void>) {
    const emit = (event: Event) => {
      this.events.push(event);
      this.#wake();
    };
    this.ended = produce(emit, this.#work.signal)
      .then(
        () => ({}),
        (error: unknown) => ({ error }),
      )
      .then((outcome) => {
        this.#outcome = outcome;
        this.#wake();
      });
  }

  get isCancelled(): boolean {
    return this.#work.signal.aborted;
  }

  async *read(signal: AbortSignal): AsyncGenerator<Event, void> {
    let resume = () => {};
    const wake = () => resume();
    const listener = addAbortListener(signal, wake);
    this.#readers.add(wake);
    try {
      for (let next = 0; ; ) {
        signal.throwIfAborted();
        if (next < this.events.length) yield this.events[next++] as Event;
        else if (this.#outcome && "error" in this.#outcome) throw this.#outcome.error;
        else if (this.#outcome) return;
        else await new Promise<void>((resolve) => (resume = resolve));
      }
    } finally {
      listener[Symbol.dispose]();
      this.#readers.delete(wake);
      if (this.#readers.size === 0 && !this.#outcome) this.#work.abort();
    }
  }

  #wake(): void {
    for (const wake of this.#readers) wake();
  }
}
