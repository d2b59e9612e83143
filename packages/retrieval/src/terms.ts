import { once } from "es-toolkit";
import { Converter } from "opencc-js/t2cn";
import { stemmer } from "stemmer";

const toSimplified = once(() => Converter({ from: "t", to: "cn" }));
const simplified = new Map<string, string>();

/** Character by character and remembered, which is many times quicker than converting each text. */
function simplify(character: string): string {
  const known = simplified.get(character);
  if (known) return known;
  const plain = toSimplified()(character);
  simplified.set(character, plain);
  return plain;
}

/** Runs of Chinese characters, words and numbers, whatever their width, case, accents or script. */
export function runsOf(text: string): string[] {
  const folded = text
    .replace(/\\[a-z]+/g, " ")
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f\u00ad\u200b-\u200d]/g, "");
  return folded.match(/[\u3400-\u9fff]+|\d+(?:\.\d+)?|[^\P{L}\u3400-\u9fff]{1,40}/gu) ?? [];
}

export const isChinese = (run: string): boolean => run >= "\u3400" && run < "\ua000";
export const plainForm = (run: string): string => (isChinese(run) ? Array.from(run, simplify).join("") : stemmer(run));

/** A term is a number, since a hundred thousand passages hold tens of millions of them. 30 bits stay unboxed. */
export function termOf(text: string, from = 0, to = text.length): number {
  let hash = 0x811c9dc5;
  for (let at = from; at < to; at++) {
    hash = Math.imul(hash ^ text.charCodeAt(at), 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return hash >>> 2;
}

/** Chinese is cut into characters and pairs of them, so a name or a subject's term needs no dictionary to be found. */
export function countTerms(text: string): Map<number, number> {
  const counts = new Map<number, number>();
  const count = (term: number) => counts.set(term, (counts.get(term) ?? 0) + 1);
  for (const run of runsOf(text).map(plainForm)) {
    if (!isChinese(run)) count(termOf(run));
    else {
      for (let at = 0; at < run.length; at++) {
        count(termOf(run, at, at + 1));
        if (at > 0) count(termOf(run, at - 1, at + 1));
      }
    }
  }
  return counts;
}
