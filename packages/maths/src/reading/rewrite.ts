/** A pattern (global) and what replaces it: a template with `$1`, or a function of the groups. */
export type Rule = readonly [RegExp, string | ((match: RegExpExecArray) => string)];

/** Text that remembers, for each of its characters, the stretch of the original that it came from. */
type Traced = { text: string; starts: number[]; ends: number[] };

export function traced(text: string): Traced {
  const starts = Array.from({ length: text.length }, (_, index) => index);
  return { text, starts, ends: starts.map((index) => index + 1) };
}

export const rewritten = (source: Traced, rules: readonly Rule[]): Traced => rules.reduce(applyRule, source);

function applyRule(source: Traced, [pattern, replacement]: Rule): Traced {
  if (source.text.search(pattern) < 0) return source;
  const result: Traced = { text: "", starts: [], ends: [] };
  let position = 0;
  const keepUntil = (end: number) => {
    result.text += source.text.slice(position, end);
    for (; position < end; position++) {
      result.starts.push(source.starts[position] ?? 0);
      result.ends.push(source.ends[position] ?? 0);
    }
  };
  for (const match of source.text.matchAll(pattern)) {
    const text =
      typeof replacement === "string"
        ? replacement.replace(/\$(\d)/g, (_, group) => match[Number(group)] ?? "")
        : replacement(match);
    if (text === match[0]) continue;
    keepUntil(match.index);
    position += match[0].length;
    result.text += text;
    for (let index = 0; index < text.length; index++) {
      result.starts.push(source.starts[match.index] ?? source.ends.at(-1) ?? 0);
      result.ends.push(source.ends[position - 1] ?? 0);
    }
  }
  keepUntil(source.text.length);
  return result;
}

/** A rule that replaces each key of a table by its value, longest key first. Keys are matched literally. */
export function tableRule(table: Record<string, string>, before = "", after = ""): Rule {
  const keys = Object.keys(table).sort((a, b) => b.length - a.length);
  const pattern = keys.map((key) => key.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("|");
  return [new RegExp(`${before}(${pattern})${after}`, "g"), ([whole, key = ""]) => table[key] ?? whole];
}
