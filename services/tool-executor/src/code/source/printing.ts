import { MAX_STATEMENT_LENGTH, namesIn } from "./flow.ts";
import type { Statement } from "./outline.ts";

const PLACEHOLDER = /\\.|%[-+ #\d.]*l*[a-z%]|\{[^{}]*\}/g;

export const wordsOf = (text: string): string[] => text.match(/\p{L}+/gu) ?? [];

/** The stretches of fixed text that a statement holds in quotes, between its placeholders and escapes. */
export function phrasesOf({ text }: Statement): string[] {
  const quoted = text.slice(0, MAX_STATEMENT_LENGTH).match(/"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g) ?? [];
  return quoted.flatMap((literal) => literal.slice(1, -1).split(PLACEHOLDER)).flatMap((phrase) => phrase.trim() || []);
}

/** The expressions whose values a print statement writes, in order, where they can be told apart. */
export function printedExpressions({ code, text }: Statement): string[] {
  if (code.length > MAX_STATEMENT_LENGTH) return [];
  if (/\bf"/.test(code)) return text.match(/\{[^{}]*\}/g) ?? [];
  const isStream = code.includes("<<");
  const inside = isStream
    ? code.slice(code.indexOf("<<"))
    : code.replace(/^[^(]*\(|\)\s*;?$/g, "").replace(/"\s*(?:%\s*|\.format)\((.*)\)$/s, '", $1');
  const separator = isStream ? "<" : /\bprint(ln)?\b/.test(code) && code.endsWith(";") ? "+" : ",";
  const parts = [""];
  let depth = 0;
  for (const character of inside) {
    depth += Number("([".includes(character)) - Number(")]".includes(character));
    if (depth === 0 && character === separator) parts.push("");
    else parts[parts.length - 1] += character;
  }
  return parts.filter(
    (part) =>
      namesIn(part).length > 0 && !/\b(endl|fixed|setw|setprecision|setfill|stdout)\b|\b(sep|end)\s*=/.test(part),
  );
}
