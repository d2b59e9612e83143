import { memoize, uniq } from "es-toolkit";
import { sameNumber } from "../judge/compare.ts";
import { prints } from "../source/flow.ts";
import type { Outline, Statement } from "../source/outline.ts";
import { phrasesOf, printedExpressions, wordsOf } from "../source/printing.ts";
import type { Blame } from "./blame.ts";
import { isNumber, isWord, type Mismatch, type Token } from "./mismatches.ts";

const MAX_MISMATCHES = 30;
const MAX_WRITERS = 8;
const MAX_EXPECTED_LENGTH = 5000;

/** How much of the blame falls on the line that printed, on what decided that it ran, and on what computed its values. */
const SHARES = {
  /** A prompt, a label or a misspelling. */
  ownText: { line: 2.2, control: 0.7, values: 0 },
  missingText: { line: 1.8, control: 0.6, values: 0 },
  numberFormat: { line: 1.8, control: 0, values: 0.7 },
  layout: { line: 1.4, control: 0.7, values: 0.5 },
  /** The marks of a drawing are counted out by loops. */
  drawing: { line: 0.8, control: 1, values: 0.8 },
  value: { line: 0.9, control: 0.85, values: 1 },
  /** Text that is right in itself, printed at the wrong time or the wrong number of times. */
  timing: { line: 0.85, control: 1, values: 0.6 },
};

interface FailedRun {
  input: string;
  expected: string;
  tokens: Token[];
  mismatches: Mismatch[];
}

/** Tells apart the ways in which output goes wrong, since each points somewhere else. */
export class OutputBlame {
  readonly #words: Map<Statement, string[]>;
  readonly #allWords: Set<string>;
  readonly #allExpected: string;

  constructor(
    private readonly outline: Outline,
    allExpected: string[],
  ) {
    this.#words = new Map(outline.statements.map((statement) => [statement, phrasesOf(statement).flatMap(wordsOf)]));
    this.#allWords = new Set([...this.#words.values()].flat());
    this.#allExpected = allExpected
      .map((text) => text.slice(0, MAX_EXPECTED_LENGTH) + text.slice(MAX_EXPECTED_LENGTH).slice(-200))
      .join("\n");
  }

  apply(blame: Blame, run: FailedRun): void {
    for (const [index, mismatch] of run.mismatches.slice(0, MAX_MISMATCHES).entries()) {
      const isGap = mismatch.printed.length === 0;
      const stacks = (isGap ? mismatch.neighbours : mismatch.printed).map(({ writer }) => writer);
      const linesAt = (depth: number) =>
        uniq(stacks.flatMap((stack) => stack[depth] ?? [])).flatMap((line) => blame.statementsAt(line));
      const writers = linesAt(0).slice(0, MAX_WRITERS);
      // Later mismatches are often consequences of the first.
      const weight = Math.max(0.8, 1 - 0.05 * index);
      for (const [place, writer] of writers.entries()) {
        this.#blameWriter(blame, writer, mismatch, run, isGap && place > 0 ? 0.9 * weight : weight);
      }
      for (const caller of linesAt(1).slice(0, MAX_WRITERS)) {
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

  #blameWriter(blame: Blame, writer: Statement, mismatch: Mismatch, run: FailedRun, weight: number): void {
    const kind = this.#kindOf(writer, mismatch, run);
    const { line, control, values } = SHARES[kind];
    blame.evidence.raise(writer.line, line * weight, "prints_difference");
    blame.control(writer, control * weight);
    const expression = this.#expressionBehind(writer, mismatch, run.tokens);
    blame.values(writer, (expression ? 0.55 : 1) * values * weight);
    if (expression) blame.values({ code: expression }, values * weight);

    // The text or the format may have been chosen on another line than the one that printed it.
    const printed = mismatch.printed.map(({ text }) => text);
    const setsFormat = ({ code }: Statement) =>
      kind === "numberFormat" && /\b(setprecision|precision|setw|round|format)\(/.test(code);
    const spellsWrongly = (one: Statement) =>
      !prints(one) &&
      one.kind === "simple" &&
      this.#isUnexpected(one) &&
      this.#words.get(one)?.some((word) => printed.includes(word));
    for (const chooser of this.outline.statements.filter((one) => setsFormat(one) || spellsWrongly(one))) {
      if (blame.ran(chooser)) blame.evidence.raise(chooser.line, 2 * weight, "prints_difference");
    }
    const [got = 0, wanted = 0] = [printed[0], mismatch.wanted[0]].map(Number);
    if (kind === "value" && Number.isInteger(got) && wanted % 1) blame.lostFraction(weight);
  }

  #kindOf(writer: Statement, mismatch: Mismatch, { input, expected }: FailedRun): keyof typeof SHARES {
    const { wanted } = mismatch;
    const printed = mismatch.printed.map(({ text }) => text);
    const [tokens, wantedWords] = [[...printed, ...wanted], wanted.filter(isWord)];
    const own = this.#words.get(writer) ?? [];
    const printsOwnWords = printed.some((token) => own.includes(token));
    if (printed.length === 1 && wanted.length === 1 && tokens.every(isNumber)) {
      return sameNumber(printed.join(), wanted.join()) ? "numberFormat" : "value";
    }
    // One answer in place of another that the program also holds, such as "no" for "yes".
    const isWrongTurn =
      wantedWords.length > 0 && wantedWords.every((word) => this.#allWords.has(word) && !own.includes(word));
    if (this.#isUnexpected(writer) && !isWrongTurn && (printsOwnWords || !tokens.some(isNumber))) return "ownText";
    const lacksWords = wantedWords.some((word) => !input.includes(word) && !this.#allWords.has(word));
    if (lacksWords && (own.length > 0 || !printed.some(isWord))) return "missingText";
    if (!tokens.some(isWord) && !tokens.some(isNumber)) return /[\p{L}\d]/u.test(expected) ? "layout" : "drawing";
    return !printsOwnWords && printed.length > 0 && wanted.length > 0 ? "value" : "timing";
  }

  /** Whether a statement holds words that no test expects. */
  readonly #isUnexpected = memoize((statement: Statement) =>
    phrasesOf(statement).some((phrase) => /\p{L}/u.test(phrase) && !this.#allExpected.includes(phrase)),
  );

  /** Which of a statement's several values is the wrong one, found by counting the values that it wrote. */
  #expressionBehind(writer: Statement, { printed }: Mismatch, tokens: Token[]): string | undefined {
    const expressions = printedExpressions(writer);
    const [wrong] = printed;
    if (!wrong || printed.length > 1 || expressions.length < 2) return undefined;
    const own = this.#words.get(writer) ?? [];
    const values = tokens.filter(
      ({ text, writer: [line] }) =>
        line === wrong.writer[0] && (isNumber(text) || (isWord(text) && !own.includes(text))),
    );
    return values.length % expressions.length ? undefined : expressions[values.indexOf(wrong) % expressions.length];
  }

  #shouldHavePrinted(blame: Blame, { wanted }: Mismatch, writers: Statement[]): Statement[] {
    const spellers = [...this.#words].flatMap(([one, own]) => (wanted.some((word) => own.includes(word)) ? one : []));
    if (spellers.length > 0) return spellers.filter((speller) => !writers.includes(speller));
    return wanted.length > 0 && writers.length === 0
      ? this.outline.statements.filter((one) => prints(one) && !blame.ran(one))
      : [];
  }
}
