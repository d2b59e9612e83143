import { type Directory, findNames, introducedNames, listedNames } from "./names.ts";
import { SHAPES } from "./shapes.ts";

type DetailKind = keyof typeof SHAPES;
type Detail = { kind: DetailKind; start: number; end: number };

// A caller masks many texts with one list, which may be a whole school's.
const directories = new WeakMap<readonly string[], Directory>();

/** Full-width and accented characters as plain ones. Each stays one character, so places in the text are kept. */
const plainly = (text: string) =>
  text.replace(/[\u00a0-\u024f\u1e00-\u1eff\u2460-\u2468\u3000\uff01-\uff5e]/g, (character) => {
    const plain = character.normalize("NFKD").replace(/\p{M}/gu, "");
    return plain.length === 1 ? plain : character;
  });

/**
 * Everything in `text` that is shaped like a personal detail, in order and without overlaps. `names` are people whom
 * the caller knows of. Any other name is found only if the text introduces it, and then wherever it occurs.
 */
export function findDetails(text: string, names: readonly string[] = []): Detail[] {
  const plain = plainly(text);
  const shaped = (Object.keys(SHAPES) as DetailKind[]).flatMap((kind) => spans(plain, kind));
  const introduced = shaped.filter(({ kind }) => kind === "name").map(({ start, end }) => plain.slice(start, end));
  const listed = directories.get(names) ?? listedNames(names.map(plainly));
  directories.set(names, listed);
  const named = [listed, introducedNames(introduced)]
    .flatMap((directory) => findNames(plain, directory))
    .map((span): Detail => ({ kind: "name", ...span }));

  const details: Detail[] = [];
  for (const detail of [...shaped, ...named].sort((a, b) => a.start - b.start || b.end - a.end)) {
    const last = details.at(-1);
    if (last && detail.start < last.end) last.end = Math.max(last.end, detail.end);
    else if (detail.end > detail.start) details.push(detail);
  }
  return details;
}

function spans(text: string, kind: DetailKind): Detail[] {
  return [...text.matchAll(SHAPES[kind])].map((match) => {
    const [whole, group] = match.indices?.filter(Boolean) ?? [];
    const [start, end] = group ?? whole ?? [0, 0];
    return { kind, start, end };
  });
}
