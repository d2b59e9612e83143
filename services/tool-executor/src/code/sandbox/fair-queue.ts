import { QifaError } from "#contracts";

export interface Owner {
  school: string;
  user: string;
}

const MAX_WAITING_PER_USER = 100;
const MAX_WAITING = 2000;

/** Moves a map's first entry to its end, and returns that entry. */
function rotate<Value>(turns: Map<string, Value>): [string, Value] | undefined {
  const [first] = turns;
  if (first && turns.delete(first[0])) turns.set(...first);
  return first;
}

/** Schools take turns, and within a school its users do, so that nobody waits behind another's backlog. */
export class FairQueue {
  readonly #schools = new Map<string, Map<string, (() => void)[]>>();
  #waiting = 0;
  #free: number;

  constructor(slots: number) {
    this.#free = slots;
  }

  get isBackedUp(): boolean {
    return this.#waiting > 0;
  }

  async run<Result>(owner: Owner, job: () => Promise<Result>): Promise<Result> {
    if (this.#free > 0) this.#free--;
    else await this.#wait(owner);
    try {
      return await job();
    } finally {
      this.#handOver();
    }
  }

  #wait({ school, user }: Owner): Promise<void> {
    const users = this.#schools.get(school) ?? new Map<string, (() => void)[]>();
    const line = users.get(user) ?? [];
    if (line.length >= MAX_WAITING_PER_USER || this.#waiting >= MAX_WAITING) {
      throw new QifaError("rate_limited", "Too many programs are waiting to run.", { retryAfterSeconds: 10 });
    }
    this.#schools.set(school, users.set(user, line));
    this.#waiting++;
    return new Promise((resolve) => line.push(resolve));
  }

  #handOver(): void {
    const school = rotate(this.#schools);
    const user = school && rotate(school[1]);
    if (!school || !user) {
      this.#free++;
      return;
    }
    this.#waiting--;
    user[1].shift()?.();
    if (user[1].length === 0) school[1].delete(user[0]);
    if (school[1].size === 0) this.#schools.delete(school[0]);
  }
}
