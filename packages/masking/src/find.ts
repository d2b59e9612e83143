import { escapeRegExp } from "es-toolkit";
import { SHAPES } from "./shapes.ts";

export type DetailKind = keyof typeof SHAPES;
export type Detail = { kind: DetailKind; start: number; end: number };

/**
 * Everything in `text` that is shaped like a personal detail, in order and without overlaps.
 * `names` are people whom the caller knows of; other names are found only where the writer introduces themselves.
 */
export function findDetails(text: string, names: readonly string[] = []): Detail[] {
  const shaped = (Object.keys(SHAPES) as DetailKind[]).flatMap((kind) => spans(text, SHAPES[kind], kind));
  const named = names.length > 0 ? spans(text, namePattern(names), "name") : [];
  const details: Detail[] = [];
  for (const detail of [...shaped, ...named].sort((a, b) => a.start - b.start || b.end - a.end)) {
    const last = details.at(-1);
    if (last && detail.start < last.end) last.end = Math.max(last.end, detail.end);
    else if (detail.end > detail.start) details.push(detail);
  }
  return details;
}

function spans(text: string, pattern: RegExp, kind: DetailKind): Detail[] {
  return [...text.matchAll(pattern)].map((match) => {
    const [start, end] = match.indices?.filter(Boolean).at(-1) ?? [0, 0];
    return { kind, start, end };
  });
}

// An account may be called 王老师 or "Ms Lee". The title alone names nobody.
const TITLE = /^(?:老师|家长|校长|主任|妈妈|爸爸|同学|(?:mr|mrs|ms|miss|dr|teacher|guardian|parent|of|the)\.?)$/i;

function namePattern(names: readonly string[]): RegExp {
  const forms = names.flatMap(formsOf).filter((form) => form.length > 1 && !TITLE.test(form));
  const longestFirst = forms.sort((a, b) => b.length - a.length).map(escapeRegExp);
  return new RegExp(longestFirst.map((form) => (/^\w/.test(form) ? `\\b${form}\\b` : form)).join("|"), "gd");
}

/** Classmates drop the family name: 王小明 is also 小明, and Ada Lovelace is also Ada. */
function formsOf(name: string): string[] {
  const whole = name.trim();
  if (/^\p{Script=Han}{3,4}$/u.test(whole)) return [whole, whole.slice(-2)];
  return [whole, whole.toLowerCase(), ...whole.split(/[\s·]+/)];
}
