import { findMaths } from "../reading/find.ts";
import { numberOf } from "../values/evaluate.ts";

const LABEL = /(?<![a-zA-Z\d'′^_}×÷*/+=-]|\\left)[(（]\$*(\d|Ⅰ|Ⅱ|Ⅲ|Ⅳ)\$*[)）]|([①-⑨])/g;
const OPTION = /(?<![a-zA-Z∠△\\])[(（]?([A-F])(?:[.．、:：]|[)）])\s*/g;

/** The markers that run 1, 2, 3 or A, B, C, each with the text up to the next. */
function sections(text: string, markers: RegExp, ordinal: (marker: string) => number) {
  const run: RegExpExecArray[] = [];
  for (const match of text.matchAll(markers)) {
    const place = ordinal(match[1] ?? match[2] ?? "");
    // "点A、" may come before the real "A."; "由(1)得" comes after the real "(2)".
    if (place === run.length + 1) run.push(match);
    else if (place === 1 && markers === OPTION) run.splice(0, run.length, match);
  }
  const bodies = run.map((match, index) => text.slice(match.index + match[0].length, run[index + 1]?.index).trim());
  const isReal = bodies.length >= 2 && bodies.every((body) => /[\p{L}\p{N}]/u.test(body));
  return isReal ? { stem: text.slice(0, run[0]?.index).trim(), bodies } : { stem: text, bodies: [] };
}

export function partsOf(statement: string): { label?: string; text: string }[] {
  const ordinal = (marker: string) => "ⅠⅡⅢⅣ".indexOf(marker) + 1 || Number(marker.normalize("NFKC"));
  const { stem, bodies } = sections(statement, LABEL, ordinal);
  // The equations of a system are numbered too.
  const isSystem =
    /方程组|不等式组|system/i.test(stem) &&
    !/下列|following/.test(stem) &&
    bodies.every((body) => body.split(/[=<>≤≥]/).length <= 2);
  if (bodies.length === 0 || isSystem || (/①/.test(statement) && /=[^，,]*①/.test(statement)))
    return [{ text: statement }];
  return bodies.map((own, index) => ({ label: String(index + 1), text: `${stem} ${own}`.trim() }));
}

/** A multiple-choice question's own words, and its options by letter. */
export function optionsOf(problem: string): { question: string; options: Map<string, string> } {
  const { stem, bodies } = sections(problem, OPTION, (letter) => "ABCDEF".indexOf(letter) + 1);
  const areOptions = bodies.length >= 2 && !/^[A-F][、.]/.test(bodies[0] ?? "");
  return {
    question: areOptions ? stem : problem,
    options: new Map(areOptions ? bodies.map((body, index) => ["ABCDEF".charAt(index), body]) : []),
  };
}

export const refersToFigure = (statement: string): boolean =>
  /如[下右左上]?图|[下右左上]图|图中|见图|图\s*\d|\b(?:figure|diagram|as shown)\b/i.test(statement);

const PLACE_NAMES: Record<string, number> = {
  整数: 0,
  个位: 0,
  十分位: 1,
  百分位: 2,
  千分位: 3,
  whole: 0,
  integer: 0,
  tenth: 1,
  hundredth: 2,
  thousandth: 3,
};
export const ROUNDING = new RegExp(
  `(?:结果|得数)?(?:保留|精确到)(?:小数点后)?\\s*(?:(\\S{1,6}?)\\s*位小数|([\\d一二两三四])位|(整数|个位|[十百千]分位)|\\$*0\\.(0*1)\\$*)|(?:(?:round(?:ed)?|correct) )?to (?:(\\w+) decimal places?|the nearest (${Object.keys(PLACE_NAMES).join("|")})(?: number)?)`,
  "i",
);

/** How many decimal places the problem asks for, if it does. */
export function placesAsked(problem: string): number | undefined {
  const [, count, after, name, unit, countInEnglish, nameInEnglish] = ROUNDING.exec(problem) ?? [];
  const [spelled] = findMaths(count ?? after ?? countInEnglish ?? "");
  const places = unit?.length ?? PLACE_NAMES[name ?? nameInEnglish ?? ""] ?? (spelled && numberOf(spelled.tree));
  return places !== undefined && Number.isInteger(places) && places >= 0 && places <= 10 ? places : undefined;
}
