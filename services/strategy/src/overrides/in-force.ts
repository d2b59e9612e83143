import type { Turn } from "#contracts/record";
import type { Overrides } from "#prompts";
import type { Kit } from "#service-kit";
import { openOverrides, pathOf } from "./store.ts";

export interface InForce {
  sources: Overrides;
  /** Such as `zh/maths/system.njk#3`, for the turn's workings. */
  names: string[];
}

/** Read for every turn, so that publishing and rolling back take effect at once on every instance. */
export async function overridesFor(kit: Kit, school: string, { mode, message, speaker }: Turn): Promise<InForce> {
  const { versions, published } = openOverrides(kit);
  const where = { school, mode, language: message.language };
  const { promptVersionId } = speaker;
  const found = await Promise.all([
    published.find(where).toArray(),
    promptVersionId ? versions.find({ ...where, _id: promptVersionId }).toArray() : [],
  ]);
  // A version on trial comes last, and so replaces the published one.
  const byPath = [...new Map(found.flat().map((version) => [pathOf(version), version]))];
  return {
    sources: new Map(byPath.map(([path, { source }]) => [path, source])),
    names: byPath.map(([path, { number }]) => `${path}#${number}`),
  };
}
