import { hash } from "node:crypto";
import { minBy, sumBy } from "es-toolkit";
import { LRUCache } from "lru-cache";

/** What a prompt shares with others, and so which replica's prefix cache may hold it. */
export interface Affinity {
  /** Earlier turns of the same conversation. */
  conversation: string;
  /** The opening that a whole class has in common: instructions and exercise. */
  opening: string;
}

interface Target {
  url: string;
  slots: number;
  running: number;
}

/** No replica is given more than this multiple of its share for the sake of a shared opening. */
const LOAD_BOUND = 1.25;
/** A conversation that has been silent this long no longer counts as load, and has likely left the cache. */
const RESIDENCE_MS = 10 * 60_000;

/** Keeps a conversation where its prefix is, and packs a class onto as few replicas as their load allows. */
export class Router {
  readonly #residents = new Map<string, number>();
  readonly #homes = new LRUCache<string, string>({
    max: 20_000,
    ttl: RESIDENCE_MS,
    dispose: (url) => this.#count(url, -1),
  });

  homeOf({ conversation }: Affinity): string | undefined {
    return this.#homes.get(conversation);
  }

  settle(conversation: string, url: string): void {
    if (this.#homes.get(conversation) !== url) this.#count(url, +1);
    this.#homes.set(conversation, url);
  }

  forgetSilent(): void {
    this.#homes.purgeStale();
  }

  /** A replica, of those with room, for a conversation that is new or cannot stay where it is. */
  choose<T extends Target>({ opening }: Affinity, withRoom: T[], all: T[]): T | undefined {
    if (withRoom.length < 2) return withRoom[0];
    const residents = (target: Target) => this.#residents.get(target.url) ?? 0;
    const slots = sumBy(all, (target) => target.slots);
    const withinBound = (load: (target: Target) => number, target: Target, bound: number) =>
      load(target) < (bound * (sumBy(all, load) + 1) * target.slots) / slots;

    // Rendezvous hashing: every proxy instance ranks alike, and a replica that joins or leaves moves few classes.
    const ranked = withRoom
      .map((target) => ({ target, rank: hash("md5", opening + target.url) }))
      .sort((a, b) => (a.rank < b.rank ? -1 : 1))
      .map(({ target }) => target);
    // A conversation stays for many turns, so residents are held to an even share; the load of the moment passes.
    return (
      ranked.find((t) => withinBound(residents, t, 1.1) && withinBound(({ running }) => running, t, LOAD_BOUND)) ??
      minBy(ranked, (target) => target.running / target.slots)
    );
  }

  #count(url: string, change: number): void {
    const count = (this.#residents.get(url) ?? 0) + change;
    if (count > 0) this.#residents.set(url, count);
    else this.#residents.delete(url);
  }
}
