const PART_LABEL =
  /(?<![\w)^_√=+×÷*/-])[(（]([1-9])[)）]|第([1-9一二三四五六七八九])小?[问题][:：]?|\bpart ([1-9])\b:?/gi;

/** Cuts "(1) 5 (2) x=3" into what is said of each part, by the part's place from 0. */
export function byPart(text: string): Map<number, string> {
  const labels = [...text.matchAll(PART_LABEL)];
  return new Map(
    labels.map((label, at) => {
      const name = label[1] ?? label[2] ?? label[3] ?? "";
      const place = /\d/.test(name) ? Number(name) - 1 : "一二三四五六七八九".indexOf(name);
      return [
        place,
        text.slice(label.index + label[0].length, labels[at + 1]?.index).replace(/^\s+|[\s;；,，。]+$/g, ""),
      ];
    }),
  );
}

/** A teacher's key for each part, or nothing if it cannot be told which piece belongs to which. */
export function keysByPart(answer: string, parts: number): (string | undefined)[] | undefined {
  if (parts === 1) return [answer];
  const labelled = byPart(answer);
  if (labelled.size > 0) return Array.from({ length: parts }, (_, part) => labelled.get(part) || undefined);
  const split = (separator: RegExp) =>
    answer
      .split(separator)
      .map((piece) => piece.trim())
      .filter(Boolean);
  return [/[;；\n]/, /[，、]|, /].map(split).find((pieces) => pieces.length === parts);
}
