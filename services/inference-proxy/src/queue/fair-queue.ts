import type { Priority } from "#contracts/inference";

export interface Queued {
  school: string;
  priority: Priority;
}

/** Waiting background work gets a turn after this many live replies have gone ahead of it. */
const BACKGROUND_PATIENCE = 8;

interface Share<Item> {
  lanes: Record<Priority, Set<Item>>;
  running: number;
  /** Starts so far, over the school's weight. It settles ties, which are the rule in a small pool. */
  served: number;
  backgroundPassedOver: number;
}

/** Decides whose turn is next: between schools by weight, then within a school by priority, then by arrival. */
export class FairQueue<Item extends Queued> {
  readonly #schools = new Map<string, Share<Item>>();
  readonly #weightOf: (school: string) => number;
  #served = 0;
  size = 0;

  constructor(weightOf: (school: string) => number) {
    this.#weightOf = weightOf;
  }

  waiting({ school, priority }: Queued): number {
    return this.#schools.get(school)?.lanes[priority].size ?? 0;
  }

  add(item: Item, { first = false } = {}): void {
    const share = this.#schools.get(item.school) ?? {
      lanes: { safety: new Set(), live: new Set(), background: new Set() },
      running: 0,
      served: this.#served,
      backgroundPassedOver: 0,
    };
    this.#schools.set(item.school, share);
    if (first) share.lanes[item.priority] = new Set([item, ...share.lanes[item.priority]]);
    else share.lanes[item.priority].add(item);
    this.size++;
  }

  remove(item: Item): void {
    if (this.#schools.get(item.school)?.lanes[item.priority].delete(item)) this.size--;
    this.#forgetIfIdle(item.school);
  }

  /** Starts the first item in turn that `place` finds room for. It counts against its school until `finish`. */
  startNext<Place>(admits: (priority: Priority) => boolean, place: (item: Item) => Place | undefined) {
    for (const [school, share] of this.#inTurn()) {
      const overdue = share.backgroundPassedOver >= BACKGROUND_PATIENCE;
      const order: Priority[] = overdue ? ["safety", "background", "live"] : ["safety", "live", "background"];
      for (const priority of order.filter(admits)) {
        for (const item of share.lanes[priority]) {
          const found = place(item);
          if (found === undefined) continue;
          share.lanes[priority].delete(item);
          this.size--;
          share.running++;
          this.#served = share.served;
          share.served += 1 / this.#weightOf(school);
          if (priority === "background") share.backgroundPassedOver = 0;
          else if (share.lanes.background.size > 0) share.backgroundPassedOver++;
          return { item, place: found };
        }
      }
    }
    return undefined;
  }

  finish({ school }: Queued): void {
    const share = this.#schools.get(school);
    if (share) share.running--;
    this.#forgetIfIdle(school);
  }

  items(): Item[] {
    return [...this.#schools.values()].flatMap(({ lanes }) => [...lanes.safety, ...lanes.live, ...lanes.background]);
  }

  load() {
    return [...this.#schools].map(([school, { running, lanes }]) => ({
      school,
      running,
      waiting: { safety: lanes.safety.size, live: lanes.live.size, background: lanes.background.size },
    }));
  }

  /** The school holding least of its share goes first, so a quiet one gets the very next free slot. */
  #inTurn(): [string, Share<Item>][] {
    return [...this.#schools].sort(
      ([idOfA, a], [idOfB, b]) =>
        a.running / this.#weightOf(idOfA) - b.running / this.#weightOf(idOfB) || a.served - b.served,
    );
  }

  #forgetIfIdle(school: string): void {
    const share = this.#schools.get(school);
    if (share?.running === 0 && Object.values(share.lanes).every((lane) => lane.size === 0)) {
      this.#schools.delete(school);
    }
  }
}
