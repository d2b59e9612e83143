import { existsSync, readFileSync } from "node:fs";
import { parse } from "yaml";
import { fromRoot } from "#service-kit";

const RECHECK_MS = 1_000;

export interface Edition {
  source: string;
  /** A catalogue's content. */
  data?: unknown;
}

export const editionOf = (path: string, source: string): Edition => ({
  source,
  data: path.endsWith(".yaml") ? parse(source) : undefined,
});

interface Shelved {
  /** The latest edition that has done its job. */
  proven: Edition;
  /** The file as it was last read, and what it parsed to unless it was refused. */
  source: string;
  latest?: Edition;
  readAt: number;
}

/** The files of a folder, read again as they change. An edit that breaks one is refused, and the old text stays. */
export class Shelf {
  readonly #folder: string;
  readonly #files = new Map<string, Shelved>();

  constructor(folder: string) {
    this.#folder = folder;
  }

  use<Result>(path: string, work: (edition: Edition) => Result, now = Date.now()): Result {
    const file = this.#open(path, now);
    const { latest, proven } = file;
    if (!latest || latest === proven) return work(proven);
    try {
      const result = work(latest);
      // A catalogue has many entries, and one that works says nothing of the rest.
      if (latest.data === undefined) file.proven = latest;
      return result;
    } catch (error) {
      const result = work(proven);
      this.#refuse(path, file, error);
      return result;
    }
  }

  #open(path: string, now: number): Shelved {
    const read = () => readFileSync(`${this.#folder}/${path}`, "utf8");
    const file = this.#files.get(path);
    if (!file) {
      const proven = editionOf(path, read());
      const first = { proven, source: proven.source, readAt: now };
      this.#files.set(path, first);
      return first;
    }
    if (now - file.readAt < RECHECK_MS) return file;
    file.readAt = now;
    try {
      const source = read();
      if (source === file.source) return file;
      file.source = source;
      if (!source.trim()) throw new Error("it is empty");
      file.latest = editionOf(path, source);
    } catch (error) {
      this.#refuse(path, file, error);
    }
    return file;
  }

  #refuse(path: string, file: Shelved, error: unknown): void {
    file.latest = undefined;
    process.emitWarning(`The edit to prompts/${path} is refused, and the old text stays: ${error}`);
  }
}

export const shipped = new Shelf(fromRoot("prompts"));

/** The text of `prompts/<path>`, if there is such a file. */
export const shippedSource = (path: string): string | undefined =>
  existsSync(fromRoot("prompts", path)) ? shipped.use(path, ({ source }) => source) : undefined;
