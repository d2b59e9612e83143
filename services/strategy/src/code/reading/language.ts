import type { CodeLanguage } from "#contracts/code";

/** In order: C++ programs often hold C's marks too, and any braced program may hold the word `print`. */
const MARKS: [CodeLanguage, RegExp][] = [
  ["java", /\bSystem\.(?:out|in)\b|^[ \t]*import java|\bpublic (?:static|class)\b|\bstatic public\b|\bString ?\[\]/m],
  ["cpp", /#include ?<(?:bits\/|[a-z_]+>)|\bstd::|using namespace|\bcout ?<<|\bcin ?>>|\bvector ?</],
  ["c", /#include|\b(?:printf|scanf) ?\(|\b(?:int|void) main ?\(/],
  [
    "python",
    /^[ \t]*(?:def|elif|import|from) |\b(?:print|input|range) ?[(（]|^[ \t]*(?:if|for|while|else)\b[^{;\n]*[:：]$/m,
  ],
];

const NAMES: [CodeLanguage, RegExp][] = [
  ["cpp", /\b(?:c\+\+|cpp\b|cxx\b)/i],
  ["java", /\bjava\b/i],
  ["python", /\b(?:python3?|py)\b/i],
  ["c", /^c$|\bc ?语言|\bin c\b|用 ?c\b/i],
];

const firstIn = (table: [CodeLanguage, RegExp][], text: string) => table.find(([, mark]) => mark.test(text))?.[0];

/** The language that a fence's tag or a sentence names. */
export const languageNamed = (text: string): CodeLanguage | undefined => firstIn(NAMES, text);

/** What the code itself shows comes before what is `expected`, since pupils mislabel fences. */
export function languageOf(source: string, expected?: CodeLanguage): CodeLanguage {
  const marked = firstIn(MARKS, source);
  if (marked === "c" && expected === "cpp") return "cpp";
  if (marked) return marked;
  const isBraced = /[;{][ \t]*$/m.test(source);
  return expected ?? (isBraced ? "cpp" : "python");
}
