import { once } from "es-toolkit";
import { Converter } from "opencc-js/t2cn";
import { stemmer } from "stemmer";

const toSimplified = once(() => Converter({ from: "t", to: "cn" }));
const simplified = new Uint16Array(0xa000);

/** Character by character and remembered, which is many times quicker than converting each text. */
function simplify(run: string): string {
  let plain = run;
  for (let at = 0; at < run.length; at++) {
    const code = run.charCodeAt(at);
    if (!simplified[code]) {
      const converted = toSimplified()(run.charAt(at));
      simplified[code] = converted.length === 1 ? converted.charCodeAt(0) : code;
    }
    if (simplified[code] !== code)
      plain = plain.slice(0, at) + String.fromCharCode(simplified[code] ?? code) + plain.slice(at + 1);
  }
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
export const plainForm = (run: string): string => (isChinese(run) ? simplify(run) : stemmer(run));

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
export function forEachTerm(text: string, visit: (term: number) => void): void {
  for (const run of runsOf(text).map(plainForm)) {
    if (!isChinese(run)) visit(termOf(run));
    else {
      for (let at = 0; at < run.length; at++) {
        visit(termOf(run, at, at + 1));
        if (at > 0) visit(termOf(run, at - 1, at + 1));
      }
    }
  }
}
