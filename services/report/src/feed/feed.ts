import { Mutex } from "es-toolkit";
import type { ClientSession } from "mongodb";
import { feedAdvanced } from "#contracts/events";
import { announcement, type Kit } from "#service-kit";
import type { NewEntry, Store } from "../store.ts";

// For when an announcement is lost.
const POLL_MS = 1_000;
const EVERYWHERE = { school: "all", key: "all" };

/** The sequence of the researchers' stream. Every entry up to `head` is committed, so a reader can miss none. */
export class Feed {
  readonly #kit: Kit;
  readonly #store: Store;
  readonly #turn = new Mutex();
  readonly #listeners = new Set<() => void>();
  #head = 0;

  constructor(kit: Kit, store: Store) {
    this.#kit = kit;
    this.#store = store;
    const look = async () => this.#listeners.size > 0 && this.refresh();
    kit.watch(feedAdvanced, {}, () => kit.inBackground("following the stream", look));
    kit.every("following the stream", POLL_MS, look);
  }

  get head(): number {
    return this.#head;
  }

  async refresh(): Promise<number> {
    const head = (await this.#store.sequence.findOne({ _id: "entries" }))?.head ?? 0;
    if (head > this.#head) {
      this.#head = head;
      for (const listener of this.#listeners) listener();
    }
    return this.#head;
  }

  /** Returns the way to stop. */
  onAdvance(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /**
   * Runs `work` in a transaction, and appends the entries that it returns. Each begins by writing to the sequence,
   * so changes commit one after another, in the order of their cursors, whichever instance makes them.
   */
  async change(work: (session: ClientSession, head: number) => Promise<NewEntry[]>): Promise<void> {
    const { sequence, entries } = this.#store;
    const transaction = async (session: ClientSession) => {
      const { head = 0 } =
        (await sequence.findOneAndUpdate({ _id: "entries" }, { $inc: { changes: 1 } }, { session })) ?? {};
      const added = (await work(session, head)).map((entry, index) => ({ ...entry, _id: head + index + 1 }));
      if (added.length === 0) return;
      await entries.insertMany(added, { session });
      await sequence.updateOne({ _id: "entries" }, { $inc: { head: added.length } }, { session });
    };
    // Within one instance, waiting is cheaper than conflicting and trying again.
    await this.#turn.acquire();
    await this.#kit.db.client
      .withSession((session) => session.withTransaction(transaction))
      .finally(() => this.#turn.release());
    await this.#kit.publish(announcement(feedAdvanced, EVERYWHERE, {}));
  }
}
