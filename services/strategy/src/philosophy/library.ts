import { memoize } from "es-toolkit";
import { z } from "zod";
import type { Language } from "#contracts";
import { type Theme, theme } from "#contracts/philosophy";
import { readCatalogue } from "#prompts";

const themesFile = z.record(z.string(), theme.omit({ id: true, sayings: true }).extend({ cues: z.string() }));
const sayingsFile = z.object({
  sayings: z.array(z.object({ theme: z.string(), who: z.string(), cues: z.string(), told: z.string() })),
  others: z.string(),
});

export interface Library {
  themes: (Theme & { cues: RegExp })[];
  sayings: { theme: string; who: RegExp; cues: RegExp; told: string }[];
  /** Everyone to whom a saying might be pinned. */
  famous: RegExp;
}

export const libraryIn = memoize((language: Language): Library => {
  const pattern = (source: string, flags = "i") => new RegExp(language === "en" ? `\\b(?:${source})` : source, flags);
  const { sayings, others } = sayingsFile.parse(readCatalogue("philosophy/sayings", language));
  const themes = Object.entries(themesFile.parse(readCatalogue("philosophy/themes", language)));
  const names = [...sayings.map(({ who }) => who), others].join("|");
  return {
    themes: themes.map(([id, { cues, ...questions }]) => ({
      id,
      ...questions,
      cues: pattern(cues, "gi"),
      sayings: sayings.filter((saying) => saying.theme === id).map(({ told }) => told),
    })),
    sayings: sayings.map((saying) => ({ ...saying, who: pattern(saying.who), cues: pattern(saying.cues) })),
    famous: pattern(language === "en" ? `(?:${names})\\b` : names),
  };
});

/** The themes that a text touches on, the likeliest first. */
export function themesIn(text: string, { themes }: Library): Theme[] {
  const scored = themes.map((one) => ({
    theme: one,
    score: one.wonder === text ? Number.MAX_SAFE_INTEGER : new Set(text.toLowerCase().match(one.cues)).size,
  }));
  const touched = scored.filter(({ score }) => score > 0);
  return touched.sort((a, b) => b.score - a.score).map((one) => one.theme);
}
