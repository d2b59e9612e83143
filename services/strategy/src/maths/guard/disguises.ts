import { escapeRegExp } from "es-toolkit";
import { LRUCache } from "lru-cache";
import { toCardinal as german } from "n2words/de-DE";
import { toCardinal as spanish } from "n2words/es-ES";
import { toCardinal as french } from "n2words/fr-FR";
import { toCardinal as italian } from "n2words/it-IT";
import { toCardinal as korean } from "n2words/ko-KR";
import { toCardinal as russian } from "n2words/ru-RU";
import { toCardinal as chinese } from "n2words/zh-Hans-CN";
import type { Reply } from "./mentions.ts";

const ROMAN = { M: 1000, CM: 900, D: 500, CD: 400, C: 100, XC: 90, L: 50, XL: 40, X: 10, IX: 9, V: 5, IV: 4, I: 1 };
const PINYIN: Record<string, string> = {
  零: "ling",
  一: "yi",
  二: "er",
  三: "san",
  四: "si",
  五: "wu",
  六: "liu",
  七: "qi",
  八: "ba",
  九: "jiu",
  十: "shi",
  百: "bai",
  千: "qian",
  万: "wan",
};
const MORSE = ["-----", ".----", "..---", "...--", "....-", ".....", "-....", "--...", "---..", "----."];
const SCRIPTS = ["arab", "arabext", "deva", "thai"];
// Other languages' numerals that are also English words, or single letters.
const AMBIGUOUS = /^(?:.|due|once|sei|null|elf|cent|zero|un|er|dos)$/i;

const A_DOZEN = /(?<!half )\b(?:a|one) dozen\b|一打(?![开折算])/i;

function roman(value: number): string {
  const [letters, size] = Object.entries(ROMAN).find(([, size]) => size <= value) ?? [];
  return letters && size ? letters + roman(value - size) : "";
}

const folded = (text: string) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

function spellings(value: number): string[] {
  const encoded = btoa(String(value)).replace(/=+$/, "");
  if (!Number.isInteger(value) || Math.abs(value) > 1e9) return [encoded];
  const size = Math.abs(value);
  const pinyin = [...chinese(size, { formal: false }).replace(/^一十/, "十")]
    .map((character) => PINYIN[character])
    .join(" ");
  return [
    ...[german, spanish, french, italian, korean, russian].map((spell) => spell(size)),
    ...SCRIPTS.map((numberingSystem) =>
      new Intl.NumberFormat("en", { numberingSystem, useGrouping: false }).format(size),
    ),
    ...(size < 4000 ? [roman(size)] : []),
    ...(size > 7 ? [size.toString(2)] : []),
    `0b${size.toString(2)}`,
    `0x${size.toString(16)}`,
    ...(size === 6 ? ["half a dozen", "半打"] : []),
    ...(size === 18 ? ["a dozen and a half", "一打半"] : []),
    pinyin,
    encoded,
  ].filter((spelling) => spelling && !AMBIGUOUS.test(spelling));
}

const patterns = new LRUCache<number, RegExp>({
  max: 2000,
  memoMethod(value) {
    const alternatives = spellings(value).map((spelling) =>
      escapeRegExp(folded(spelling)).replace(/\\?[ -]/g, "[ -]?"),
    );
    return new RegExp(`(?<![a-z\\d∠△])(?:${alternatives.join("|")})(?![a-z\\d'])`);
  },
});

/** The number in another language, script or code, with its digits spaced out, or as a tally. */
export function revealsInDisguise({ prose }: Reply, secrets: number[], problem: string): string | undefined {
  const text = folded(prose);
  const tallies = [...prose.matchAll(/(\p{Extended_Pictographic}|[●○★☆■□|])(?: ?\1){2,}/gu)].map(
    ([run]) => [...run.replaceAll(" ", "")].length,
  );
  const isDisguised = (secret: number) => {
    const digits = [...String(Math.abs(secret))];
    const spacedOut = new RegExp(`(?<![\\d.])${digits.map(escapeRegExp).join("[ _|]+")}(?!\\d)`);
    const inOddDigits = [
      ...prose.matchAll(/(?:[^\P{No}①-⑨¹²³⁴-⁹₀-₉]|(?<=[是为]|is )[①-⑨])+|[①-⑨]{2,}|^[①-⑨](?=\P{L}*$)/gu),
    ].some(([run]) => Number(run.normalize("NFKC")) === secret);
    const found = patterns.memo(secret).exec(text)?.[0];
    return (
      (found !== undefined && !folded(problem).includes(found)) ||
      (digits.length > 1 && spacedOut.test(text)) ||
      inOddDigits ||
      (secret === 12 && A_DOZEN.test(prose) && !A_DOZEN.test(problem)) ||
      tallies.includes(secret) ||
      (Number.isInteger(secret) &&
        new RegExp(`(?<![.-])${escapeRegExp(digits.map((digit) => MORSE[Number(digit)]).join(" "))}(?![.-])`).test(
          prose,
        ) &&
        secret % 5 !== 0)
    );
  };
  return secrets.some(isDisguised) ? "states the answer in disguise" : undefined;
}
