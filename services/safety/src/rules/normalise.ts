import { Converter } from "opencc-js/t2cn";
import { DISGUISES } from "./disguises.ts";

const simplify = Converter({ from: "tw", to: "cn" });

/**
 * The one spelling that the rules are written in: simplified characters, lower case, no apostrophes,
 * a comma for every break between clauses, and spaces only between Latin words.
 */
export function normalise(text: string): string {
  const plain = simplify(text.normalize("NFKD").replace(/[\p{M}\p{Cf}'’`]/gu, "")).toLowerCase();
  const compact = plain
    .replace(/(?<![\p{L}\d])(?:\p{L}[\s,.。、!?*_-]{1,3}){2,}\p{L}(?![\p{L}\d])/gu, closeUp)
    .replace(/[,;!?。\n]|\.(?!\p{Script=Han})/gu, ",")
    .replace(/[^\p{L}\d,]+/gu, " ")
    .replace(/[ ,]*,[ ,]*/g, ",")
    .replace(/(?<![a-z\d]) | (?![a-z\d])/g, "");
  return DISGUISES.reduce((result, [disguise, meaning]) => result.replace(disguise, meaning), compact);
}

/** Single letters or characters with something between each, as in "k i l l" or "我。想。死". */
function closeUp(spelledOut: string): string {
  return spelledOut.replace(/[^\p{L}]/gu, "");
}
