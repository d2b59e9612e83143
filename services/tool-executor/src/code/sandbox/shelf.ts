import { LRUCache } from "lru-cache";
import { QifaError } from "#contracts";
import { type BackEnd, Cell, succeeded } from "./cell.ts";
import { SHELVING_LIMITS } from "./limits.ts";

/** Something built once and read by every cell. `script` is shell that fills the folder `$1`. */
export interface Item {
  name: string;
  script: string;
}

// Instances share the shelf, hence the lock. Touching an item keeps it from being cleared out as unused.
const BUILD = `set -e
exec 9>/shelf/.lock && flock 9
if [ ! -e "$1/done" ]; then rm -rf "$1" && mkdir "$1" && sh -ec "$2" shelve "$1" && : >"$1/done"; fi
touch -c "$1"
ls -dt /shelf/*-headers-* 2>/dev/null | tail -n +17 | xargs rm -rf
find /shelf -mindepth 1 -maxdepth 1 -type d -mtime +30 | xargs rm -rf
[ -e "$1/done" ]`;

/** Precompiled headers, runtime objects and JVM archives, mounted read-only at /shelf. */
export class Shelf {
  readonly #stocked = new LRUCache<string, Promise<void>>({ max: 16, ttl: 3_600_000 });
  readonly #building = new Set<Promise<Cell>>();
  #stopped = false;

  constructor(private readonly backEnd: BackEnd) {}

  /** The item's folder, once it is there. */
  async need(item: Item): Promise<string> {
    const stocked = this.#stocked.get(item.name) ?? this.#build(item);
    this.#stocked.set(item.name, stocked, { noUpdateTTL: true });
    await stocked.catch((error) => {
      this.#stocked.delete(item.name);
      throw error;
    });
    return folderOf(item);
  }

  /** The folder of an item that only saves time. It is built for next time, unless something else is being built. */
  wish(item: Item): string {
    if (this.#stocked.has(item.name) || this.#building.size === 0) this.need(item).catch(() => {});
    return folderOf(item);
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    await Promise.allSettled([...this.#building].map(async (opening) => (await opening).close()));
  }

  async #build(item: Item): Promise<void> {
    if (this.#stopped) throw new QifaError("unavailable", "The sandbox is stopping.");
    const opening = Cell.open(this.backEnd, "shelving");
    this.#building.add(opening);
    try {
      const cell = await opening;
      const argv = ["sh", "-c", BUILD, "shelve", folderOf(item), item.script];
      const result = await cell.run({ argv, limits: SHELVING_LIMITS }).finally(() => cell.close());
      if (!succeeded(result)) throw new Error(`Could not build ${item.name}: ${result.limit ?? result.stderr}`);
    } finally {
      this.#building.delete(opening);
    }
  }
}

const folderOf = ({ name }: Item) => `/shelf/${name}`;
