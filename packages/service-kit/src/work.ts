import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";

const DRAIN_MS = 10_000;

/** The work that a service has in hand, so that stopping can wait for it. */
export class Work {
  readonly #log: Logger;
  readonly #running = new Set<Promise<unknown>>();
  readonly #inlets = new Set<() => unknown>();
  #stopping = false;

  constructor(log: Logger) {
    this.#log = log;
  }

  get isStopping(): boolean {
    return this.#stopping;
  }

  /** Registers how to stop taking new work. Returns the way to take that back. */
  onStopping(close: () => unknown): () => void {
    this.#inlets.add(close);
    return () => this.#inlets.delete(close);
  }

  /** Runs a task that nobody waits for. A failure is logged. */
  start(name: string, task: () => Promise<unknown>): Promise<unknown> {
    const running = task()
      .catch((err: unknown) => this.#log.warn({ err }, `${name} failed`))
      .finally(() => this.#running.delete(running));
    this.#running.add(running);
    return running;
  }

  /** Runs a task again and again, each time `pauseMs` after it last ended. */
  every(name: string, pauseMs: number, task: () => Promise<unknown>): void {
    const timer = setTimeout(async () => {
      if (this.#stopping) return;
      await this.start(name, task);
      timer.refresh();
    }, pauseMs).unref();
  }

  async drain(): Promise<void> {
    this.#stopping = true;
    for (const close of this.#inlets) void this.start("closing", async () => close());
    const deadline = Date.now() + DRAIN_MS;
    while (this.#running.size > 0 && Date.now() < deadline) await sleep(20);
  }
}
