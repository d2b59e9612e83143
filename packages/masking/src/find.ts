import { escapeRegExp } from "es-toolkit";
import { SHAPES } from "./shapes.ts";

export type DetailKind = keyof typeof SHAPES;
export type Detail = { kind: DetailKind; start: number; end: number };

/**
 * Everything in `text` that is shaped like a personal detail, in order and without overlaps.
 * `names` are people whom the caller knows of; other names are found only where the writer introduces themselves.
 */
export function findDetails(text: string, names: readonly string[] = []): Detail[] {
  const plain = narrowed(text);
  const shaped = (Object.keys(SHAPES) as DetailKind[]).flatMap((kind) => spans(plain, SHAPES[kind], kind));
  const named = names.length > 0 ? spans(plain, namePattern(names.map(narrowed)), "name") : [];
  const details: Detail[] = [];
  for (const detail of [...shaped, ...named].sort((a, b) => a.start - b.start || b.end - a.end)) {
    const last = details.at(-1);
    if (last && detail.start < last.end) last.end = Math.max(last.end, detail.end);
    else if (detail.end > detail.start) details.push(detail);
  }
  return details;
}

/** A Chinese keyboard may give full-width letters, digits and signs. Each has a twin of the same length. */
const narrowed = (text: string) =>
  text.replace(/[０-９Ａ-Ｚａ-ｚ＠＋－．＿（）\u3000]/g, (wide) => wide.normalize("NFKC"));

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
  const longestFirst = forms.sort((a, b) => b.length - a.length);
  return new RegExp(longestFirst.map(asWord).join("|"), "gd");
}

// `\b` knows only ASCII, so it would find no end to Zoé.
const LETTER = "[\\wÀ-ÖØ-öø-ɏ]";
const SPELLED = new RegExp(`^${LETTER}`);
const asWord = (form: string) =>
  SPELLED.test(form) ? `(?<!${LETTER})${escapeRegExp(form)}(?!${LETTER})` : escapeRegExp(form);

/** Classmates drop the family name: 王小明 is also 小明, and Ada Lovelace is also Ada. */
function formsOf(name: string): string[] {
  const whole = name.trim();
  if (/^\p{Script=Han}{3,4}$/u.test(whole)) return [whole, whole.slice(-2)];
  return [whole, whole.toLowerCase(), ...whole.split(/[\s·]+/)];
}
