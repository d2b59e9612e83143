import { sortedIndex } from "es-toolkit/compat";
import type { CodeLanguage } from "#contracts/code";
import { mask } from "./mask.ts";
import { splitBraced } from "./split-braced.ts";
import { splitPython } from "./split-python.ts";

/** A statement, or the header of a compound one, as offsets into the source. */
export interface Span {
  kind: "branch" | "else" | "loop" | "scope" | "simple";
  start: number;
  end: number;
  /** What decides whether it runs. The parent of an `else` is its `if`. */
  parent?: Span;
}

export interface Statement extends Span {
  parent?: Statement;
  line: number;
  lastLine: number;
  /** The lines that it spans together with its body. */
  region: { from: number; to: number };
  /** With comments and strings blanked. */
  code: string;
  text: string;
}

/** A rough parse that is the same for all four languages. It never fails, whatever the text. */
export class Outline {
  readonly statements: Statement[];
  readonly code: string;
  readonly #lineStarts: number[];
  readonly #byLine = new Map<number, Statement[]>();

  constructor(
    readonly source: string,
    readonly language: CodeLanguage,
  ) {
    this.code = mask(source, language);
    this.#lineStarts = [0, ...[...source.matchAll(/\n/g)].map(({ index }) => index + 1)];
    const spans = language === "python" ? splitPython(this.code) : splitBraced(this.code);
    // In place, so that parents become statements too.
    this.statements = spans.map((span) => {
      const [line, lastLine] = [this.lineAt(span.start), this.lineAt(span.end - 1)];
      const [code, text] = [this.code.slice(span.start, span.end), source.slice(span.start, span.end)];
      return Object.assign(span, { line, lastLine, region: { from: line, to: lastLine }, code, text }) as Statement;
    });
    for (const statement of this.statements) {
      for (const { region } of ancestors(statement)) {
        region.from = Math.min(region.from, statement.line);
        region.to = Math.max(region.to, statement.lastLine);
      }
      for (let line = statement.line; line <= statement.lastLine; line++) {
        this.#byLine.get(line)?.push(statement) ?? this.#byLine.set(line, [statement]);
      }
    }
  }

  get lineCount(): number {
    return this.#lineStarts.length;
  }

  on(line: number): Statement[] {
    return this.#byLine.get(line) ?? [];
  }

  lineAt(offset: number): number {
    return sortedIndex(this.#lineStarts, offset + 1);
  }

  /** The compound statement around a line, or else the lines next to it. */
  regionOf(line: number): Statement["region"] {
    const [statement] = this.on(line);
    const around = statement && [statement, ...ancestors(statement)].find(({ region }) => region.to > region.from);
    return around?.region ?? { from: Math.max(1, line - 2), to: Math.min(this.lineCount, line + 2) };
  }
}

const MAX_NESTING = 50;

/** Innermost first. */
export function ancestors(statement: Statement): Statement[] {
  const found: Statement[] = [];
  for (let next = statement.parent; next && found.length < MAX_NESTING; next = next.parent) found.push(next);
  return found;
}
