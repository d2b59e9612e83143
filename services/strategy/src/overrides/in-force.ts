import { LRUCache } from "lru-cache";
import { promptPublished } from "#contracts/events";
import type { Turn } from "#contracts/record";
import type { Overrides } from "#prompts";
import type { Kit } from "#service-kit";
import { openOverrides, type Published, pathOf } from "./store.ts";

// Publishing is announced and takes effect at once. This bounds the delay if that announcement is lost.
const CACHE_MS = 30_000;

export interface InForce {
  sources: Overrides;
  /** Such as `zh/maths/system.njk#3`, for the turn's workings. */
  names: string[];
}

/** Returns the way to find which of a school's own prompts apply to a turn. */
export function followOverrides(kit: Kit): (school: string, turn: Turn) => Promise<InForce> {
  const { versions, published } = openOverrides(kit);
  const bySchool = new LRUCache<string, Promise<Published[]>>({
    max: 1_000,
    ttl: CACHE_MS,
    memoMethod(school) {
      const rows = published.find({ school }).toArray();
      rows.catch(() => bySchool.delete(school));
      return rows;
    },
  });
  kit.watch(promptPublished, {}, ({ school }) => bySchool.delete(school));

  return async (school, { mode, message: { language }, speaker: { promptVersionId } }) => {
    const inForce = (await bySchool.memo(school)).filter((row) => row.mode === mode && row.language === language);
    const onTrial = promptVersionId
      ? await versions.find({ _id: promptVersionId, school, mode, language }).toArray()
      : [];
    // A version on trial comes last, and so replaces the published one.
    const byPath = [...new Map([...inForce, ...onTrial].map((version) => [pathOf(version), version]))];
    return {
      sources: new Map(byPath.map(([path, { source }]) => [path, source])),
      names: byPath.map(([path, { number }]) => `${path}#${number}`),
    };
  };
}
