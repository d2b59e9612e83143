import { AsyncLocalStorage } from "node:async_hooks";
import { LRUCache } from "lru-cache";
import { reviewEdit } from "./edits.ts";
import { type Edition, editionOf, shipped } from "./shelf.ts";

/** Edited sources, by their path under `prompts/`. */
export type Overrides = ReadonlyMap<string, string>;

const inForce = new AsyncLocalStorage<Overrides>();

/** Whatever `work` renders, however deep, uses these in place of the shipped files. */
export function withOverrides<Result>(overrides: Overrides, work: () => Result): Result {
  // Once used, a storage costs every promise in the process a little, and most installations have no overrides.
  return overrides.size === 0 && !inForce.getStore() ? work() : inForce.run(overrides, work);
}

// An edit is reviewed again where it is used: the shipped file may have changed since, or the database been restored.
const reviewed = new LRUCache<string, { edition?: Edition }>({ max: 1_000 });

function accepted(path: string, source: string, original: string): Edition | undefined {
  const key = JSON.stringify([path, source, original]);
  const review =
    reviewed.get(key) ?? (reviewEdit(path, source, original).fault ? {} : { edition: editionOf(path, source) });
  reviewed.set(key, review);
  return review.edition;
}

/** Does `work` with the override in force, or with the shipped file if there is none or it fails. */
export function useFile<Result>(path: string, work: (edition: Edition, isEdited: boolean) => Result): Result {
  const source = inForce.getStore()?.get(path);
  const edition = source && shipped.use(path, (original) => accepted(path, source, original.source));
  try {
    if (edition) return work(edition, true);
  } catch (error) {
    process.emitWarning(`A school's ${path} failed, so the shipped one is used: ${error}`);
  }
  return shipped.use(path, (original) => work(original, false));
}
