import { listThemes } from "#contracts/philosophy";
import type { Kit } from "#service-kit";
import { libraryIn } from "./library.ts";

export function serveThemes(kit: Kit): void {
  kit.serve(listThemes, ({ language }, context) => ({
    items: libraryIn(language ?? context.language).themes.map(({ cues: _, ...theme }) => theme),
    nextCursor: null,
  }));
}
