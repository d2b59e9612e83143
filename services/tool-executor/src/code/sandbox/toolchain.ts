import type { CodeLanguage } from "#contracts/code";
import type { Cell } from "./cell.ts";
import { fingerprint } from "./harness.ts";

/** What a cell finds installed. */
export interface Toolchain {
  languages: CodeLanguage[];
  gccMajor: number;
  hasGold: boolean;
  /** Part of the name of everything on the shelf, so that an upgrade rebuilds it. */
  fingerprint: string;
}

const NEEDS: Record<CodeLanguage, string[]> = {
  python: [],
  c: ["gcc", "gcov", "addr2line"],
  cpp: ["g++", "gcov", "addr2line"],
  java: ["javac", "java", "jar"],
};

// The gold linker is tried, not looked for: one that came with another gcc may not take this one's options.
const SURVEY = `gcc -dumpversion 2>/dev/null || echo 0
echo 'int main() {}' | gcc -xc - -fuse-ld=gold 2>/dev/null && echo "gold links"
for tool in "$@"; do path=$(command -v "$tool") && echo "$tool $(stat -Lc '%s %Y' "$path") $path"; done`;

export async function survey(cell: Cell): Promise<Toolchain> {
  const tools = [...new Set(Object.values(NEEDS).flat())];
  const listing = (await cell.run({ argv: ["sh", "-c", SURVEY, "survey", ...tools] })).stdout.toString();
  const has = (tool: string) => listing.includes(`\n${tool} `);
  return {
    languages: (Object.keys(NEEDS) as CodeLanguage[]).filter((language) => NEEDS[language].every(has)),
    gccMajor: Number.parseInt(listing, 10),
    hasGold: has("gold"),
    fingerprint: fingerprint(listing),
  };
}
