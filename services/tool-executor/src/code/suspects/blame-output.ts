import { uniq } from "es-toolkit";
import { prints } from "../source/flow.ts";
import type { Outline, Statement } from "../source/outline.ts";
import type { Blame } from "./blame.ts";
import { isNumber, isNumberFormat, isWord, type Mismatch } from "./mismatches.ts";

/** Evidence of this weight or more means that a line's own text is wrong, and nothing upstream need be. */
export const CERTAIN = 1.5;
const MAX_MISMATCHES = 30;

const wordsOf = (text: string): string[] => text.match(/\p{L}+/gu) ?? [];

/** The words that a statement spells out in quotes. */
const quotedWords = ({ text }: Statement) =>
  wordsOf((text.match(/"[^"\n]*"|'[^'\n]*'/g) ?? []).join(" ").replace(/\\.|%[-+ #\d.]*l*[a-z]|\{[^{}]*\}/g, " "));

/** Tells apart the ways in which output goes wrong, since each points somewhere else. */
export class OutputBlame {
  readonly #spelled: Map<Statement, string[]>;
  readonly #expectedWords: Set<string>;

  constructor(
    private readonly outline: Outline,
    allExpected: string[],
  ) {
    this.#spelled = new Map(outline.statements.map((statement) => [statement, quotedWords(statement)]));
    this.#expectedWords = new Set(allExpected.flatMap(wordsOf));
  }

  /** `input` is what the run read, and `expected` what it should have printed. */
  apply(blame: Blame, mismatches: Mismatch[], input: string, expected: string): void {
    for (const [index, mismatch] of mismatches.slice(0, MAX_MISMATCHES).entries()) {
      // Later mismatches are often consequences of the first.
      const weight = Math.max(0.8, 1 - 0.05 * index);
      const stacks = uniq(mismatch.writers).filter((stack) => stack.length > 0);
      const writers = uniq(stacks.flatMap(([line = 0]) => blame.statementAt(line)));
      const isGap = mismatch.printed.length === 0;
      for (const [place, writer] of writers.entries()) {
        this.#blameWriter(blame, writer, mismatch, weight * (isGap && place > 0 ? 0.9 : 1), { input, expected });
      }
      for (const caller of uniq(stacks.flatMap((stack) => stack.slice(1, 2))).flatMap((line) =>
        blame.statementAt(line),
      )) {
        blame.evidence.raise(caller.line, 0.5 * weight, "feeds_value");
        blame.values(caller, 0.7 * weight);
        blame.control(caller, 0.6 * weight);
      }
      for (const silent of this.#shouldHavePrinted(blame, mismatch, writers)) {
        blame.evidence.raise(silent.line, 0.5 * weight, "coverage");
        blame.control(silent, weight);
      }
    }
  }

  #blameWriter(
    blame: Blame,
    writer: Statement,
    mismatch: Mismatch,
    weight: number,
    run: { input: string; expected: string },
  ): void {
    const { printed, wanted } = mismatch;
    const own = this.#spelled.get(writer) ?? [];
    const accuse = (score: number) => blame.evidence.raise(writer.line, score * weight, "prints_difference");
    const unwanted = printed.filter((token) => isWord(token) && own.includes(token));
    const unknown = wanted.filter((token) => isWord(token) && !run.input.includes(token) && !this.#anyoneSpells(token));
    const tokens = [...printed, ...wanted];
    const isValue = printed.length === 1 && wanted.length === 1 && tokens.every(isNumber);

    // A prompt or a misspelling: words that no test expects, or expected words that the program nowhere holds.
    const isWrongTurn = unwanted.length > 0 && wanted.some(isWord) && this.#expectsOnlyOthers(unwanted, wanted);
    if (unwanted.some((word) => !this.#expectedWords.has(word)) && !isWrongTurn) accuse(2.2);
    else if (unknown.length > 0 && (own.length > 0 || !printed.some(isWord)) && !wanted.includes("\n"))
      accuse(printed.length ? 2 : 1.7);
    else if (isValue && isNumberFormat(mismatch)) accuse(1.8);
    else if (!tokens.some(isWord) && !tokens.some(isNumber)) {
      // Spacing or punctuation, unless the output is a drawing, whose marks are counted out by loops.
      const isDrawing = !/[\p{L}\d]/u.test(run.expected);
      accuse(isDrawing ? 0.8 : 1.4);
      blame.control(writer, weight * (isDrawing ? 1 : 0.7));
      if (isDrawing) blame.values(writer, 0.8 * weight);
    } else if (isValue || (unwanted.length === 0 && printed.length > 0 && wanted.length > 0)) {
      accuse(0.9);
      blame.values(writer, weight);
      blame.control(writer, 0.85 * weight);
    } else {
      // Text that is right in itself, printed at the wrong time or the wrong number of times.
      accuse(0.85);
      blame.control(writer, weight);
      blame.values(writer, 0.6 * weight);
    }
  }

  /** One answer in place of another that the program also holds, such as "no" for "yes", is a wrong turn, not a wrong word. */
  #expectsOnlyOthers(unwanted: string[], wanted: string[]): boolean {
    return wanted.filter(isWord).every((word) => this.#anyoneSpells(word) && !unwanted.includes(word));
  }

  #anyoneSpells(word: string): boolean {
    return [...this.#spelled.values()].some((words) => words.includes(word));
  }

  #shouldHavePrinted(blame: Blame, { wanted }: Mismatch, writers: Statement[]): Statement[] {
    const words = wanted.filter(isWord);
    const spellers = [...this.#spelled]
      .filter(([, own]) => words.some((word) => own.includes(word)))
      .map(([one]) => one);
    if (spellers.length > 0) return spellers.filter((speller) => !writers.includes(speller));
    return wanted.length > 0 && writers.length === 0
      ? this.outline.statements.filter((one) => prints(one) && !blame.ran(one))
      : [];
  }
}
