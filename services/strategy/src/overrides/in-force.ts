import type { ModeName } from "#contracts";
import { promptPublished } from "#contracts/events";
import type { Turn } from "#contracts/record";
import type { Overrides } from "#prompts";
import type { Kit } from "#service-kit";
import { cacheUntil } from "../cache-until.ts";
import { openOverrides, pathOf } from "./store.ts";

interface InForce {
  sources: Overrides;
  /** Such as `zh/maths/system.njk#3`, for the turn's workings. */
  names: string[];
}

/** Returns the way to find which of a school's own prompts apply to a turn. */
export function followOverrides(kit: Kit): (school: string, turn: Turn) => Promise<InForce> {
  const { versions, published } = openOverrides(kit);
  const publishedFor = cacheUntil(kit, promptPublished, ({ school, key }) =>
    published.find({ school, mode: key as ModeName }).toArray(),
  );

  return async (school, { mode, message: { language }, speaker: { promptVersionId } }) => {
    const inForce = (await publishedFor({ school, key: mode })).filter((row) => row.language === language);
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
