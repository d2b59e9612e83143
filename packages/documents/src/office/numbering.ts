import { child, find, property, type Xml } from "./xml.ts";

const DIGITS = "零一二三四五六七八九";

function spell(count: number, format = "decimal"): string {
  if (/^(?:chinese|japanese|taiwanese|ideograph)/.test(format) && count < 100) {
    const [tens, units] = [Math.floor(count / 10), count % 10];
    return `${tens > 1 ? DIGITS[tens] : ""}${tens > 0 ? "十" : ""}${units > 0 ? DIGITS[units] : ""}`;
  }
  if (format === "upperLetter" && count <= 26) return String.fromCharCode(64 + count);
  if (format === "lowerLetter" && count <= 26) return String.fromCharCode(96 + count);
  if (format.startsWith("decimalEnclosedCircle") && count <= 20) return String.fromCharCode(0x245f + count);
  return String(count);
}

/** Word stores no automatic numbers, so they are counted again. Call the result once a paragraph, in order. */
export function countNumbers(definitions: Xml): (numbering: Xml | undefined) => string {
  const abstracts = new Map(find(definitions, "abstractNum").map((each) => [each.attributes.abstractNumId, each]));
  const lists = new Map(find(definitions, "num").map((each) => [each.attributes.numId, each]));
  const counters = new Map<Xml, number[]>();

  return (numbering) => {
    const list = lists.get(property(numbering, "numId"));
    const levels = find(abstracts.get(property(list, "abstractNumId")), "lvl");
    const depth = Number(property(numbering, "ilvl") ?? 0);
    const level = levels[depth];
    if (!list || !level || property(level, "numFmt") === "none") return "";
    if (property(level, "numFmt") === "bullet") return "- ";

    const startOf = (at: number) => {
      const override = find(list, "lvlOverride").find(({ attributes }) => Number(attributes.ilvl) === at);
      return Number((child(override, "startOverride") ?? child(levels[at], "start"))?.attributes.val ?? 1);
    };
    const counts = (counters.get(list) ?? []).slice(0, depth + 1);
    counts[depth] = (counts[depth] ?? startOf(depth) - 1) + 1;
    counters.set(list, counts);
    const label = (property(level, "lvlText") ?? "").replace(/%(\d)/g, (_, place: string) => {
      const at = Number(place) - 1;
      return spell(counts[at] ?? startOf(at), property(levels[at], "numFmt"));
    });
    return `${label} `;
  };
}
