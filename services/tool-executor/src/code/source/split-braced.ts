import type { Span } from "./outline.ts";

const MAX_DEPTH = 200;

/** Splits masked C, C++ or Java into statements. */
export function splitBraced(code: string): Span[] {
  const spans: Span[] = [];
  let at = 0;

  /** Skips white space, then `pattern` if it is next. */
  function take(pattern: RegExp): string | undefined {
    while (/\s/.test(code.charAt(at))) at++;
    pattern.lastIndex = at;
    const text = pattern.exec(code)?.[0];
    at += text?.length ?? 0;
    return text;
  }

  function add(kind: Span["kind"], start: number, parent?: Span): Span {
    const span = { kind, start, end: at, parent };
    spans.push(span);
    return span;
  }

  /** Moves to the first of `stops` that is outside brackets and initialiser lists. */
  function advanceTo(stops: string): void {
    let previous = "";
    for (let depth = 0; at < code.length; at++) {
      const mark = code.charAt(at);
      const opensList = mark === "{" && (depth > 0 || previous === "=" || previous === "]");
      if (depth === 0 && stops.includes(mark) && !opensList) return;
      if (mark === "(" || opensList) depth++;
      else if (mark === ")" || mark === "}") depth = Math.max(0, depth - 1);
      if (mark.trim()) previous = mark;
    }
  }

  function condition(): void {
    if (take(/\(/y)) advanceTo(")");
    at = Math.min(at + 1, code.length);
  }

  function statement(parent: Span | undefined, depth: number): void {
    if (depth > MAX_DEPTH) at = code.length;
    if (take(/[;}]/y) || at >= code.length) return;
    const start = at;
    if (take(/\{/y)) {
      while (!take(/\}/y) && at < code.length) statement(parent, depth + 1);
    } else if (take(/#.*|case\b[^:\n]*(:|->)|(default|public|private)\s*:/y)) {
      add("simple", start, parent);
    } else if (take(/(if|switch)\b/y)) {
      condition();
      const branch = add("branch", start, parent);
      statement(branch, depth + 1);
      if (take(/else\b/y)) statement(add("else", at - 4, branch), depth + 1);
    } else if (take(/(for|while)\b/y)) {
      condition();
      statement(add("loop", start, parent), depth + 1);
    } else if (take(/do\b/y)) {
      const loop = add("loop", start, parent);
      statement(loop, depth + 1);
      if (!take(/while\b/y)) return;
      loop.start = at - "while".length;
      condition();
      loop.end = at;
    } else {
      advanceTo(";{}");
      if (code[at] === ";") at++;
      const span = add(code[at] === "{" && code[at - 1] !== ";" ? "scope" : "simple", start, parent);
      span.end = start + code.slice(start, at).trimEnd().length;
      if (span.kind === "scope") statement(span, depth + 1);
    }
  }

  while (at < code.length) statement(undefined, 0);
  return spans;
}
