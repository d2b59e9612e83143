import type { Span } from "./outline.ts";

const KINDS: Record<string, Span["kind"]> = {
  if: "branch",
  elif: "branch",
  case: "branch",
  else: "else",
  for: "loop",
  while: "loop",
  def: "scope",
  class: "scope",
  try: "scope",
  except: "scope",
  with: "scope",
};

/** Lines joined across open brackets, strings and backslashes. */
function* logicalLines(code: string): Generator<[start: number, end: number]> {
  let [start, depth] = [0, 0];
  for (const { 0: mark, index } of `${code}\n`.matchAll(/"[^"]*"|\\\n|[()[\]{}\n]/g)) {
    if ("([{".includes(mark)) depth++;
    else if (")]}".includes(mark)) depth = Math.max(0, depth - 1);
    else if (mark === "\n" && depth === 0) {
      yield [start, index];
      start = index + 1;
    }
  }
}

export function splitPython(code: string): Span[] {
  const spans: Span[] = [];
  const open: { indent: number; span: Span }[] = [];
  for (const [start, end] of logicalLines(code)) {
    const text = code.slice(start, end).trimEnd();
    const indent = text.search(/\S/);
    if (indent < 0) continue;
    const word = /^\w*/.exec(text.slice(indent))?.[0] ?? "";
    let closed: Span | undefined;
    while ((open.at(-1)?.indent ?? -1) >= indent) closed = open.pop()?.span;
    const parent = word === "else" || word === "elif" ? closed : open.at(-1)?.span;
    const kind = (Object.hasOwn(KINDS, word) && KINDS[word]) || "simple";
    const span = { kind, start: start + indent, end: start + text.length, parent };
    spans.push(span);
    if (kind !== "simple") open.push({ indent, span });
  }
  return spans;
}
