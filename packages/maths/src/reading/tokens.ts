import P from "parsimmon";

const MAX_NESTING = 40;

/** Thrown when text nests or backtracks far beyond any real maths. */
export class TooComplex extends Error {}

let depth = 0;
let stepsLeft = 0;

/** Gives one parse an allowance of work in proportion to its text, so that no input costs more than linear time. */
export function withAllowance<T>(text: string, parse: () => T): T {
  depth = 0;
  stepsLeft = 400 + 12 * text.length;
  return parse();
}

type Runnable<T> = P.Parser<T> & { _(input: string, index: number): P.Reply<T> };

/** A rule that may contain itself. */
export function nested<T>(define: () => P.Parser<T>): P.Parser<T> {
  const rule = P.lazy(define) as Runnable<T>;
  return P<T>((input, index) => {
    if (++depth > MAX_NESTING || --stepsLeft < 0) throw new TooComplex();
    const reply = rule._(input, index);
    depth--;
    return reply;
  });
}

/** Like `P.regexp`, but skips a space first, may look behind, and yields the groups. */
export function groups(pattern: RegExp): P.Parser<string[]> {
  const sticky = new RegExp(` {0,3}(${pattern.source})`, "y");
  return P((input, index) => {
    sticky.lastIndex = index;
    const match = sticky.exec(input);
    // No expectation is recorded: nothing reports them, and merging them is most of a parse's time.
    return match ? P.makeSuccess(sticky.lastIndex, match.slice(1)) : P.makeFailure(-1, []);
  });
}

/** The library's own `index` keeps every text it has seen, to count its lines. */
export const position = P<number>((_, index) => P.makeSuccess(index, index));

export const token = <T extends string = string>(pattern: RegExp): P.Parser<T> =>
  groups(pattern).map(([text]) => text as T);

export const ahead = (pattern: RegExp): P.Parser<string> => token(new RegExp(`(?=${pattern.source})`));

export const optional = <T>(parser: P.Parser<T>): P.Parser<T | undefined> => parser.fallback(undefined);

/** `first`, then any number of continuations, each of which wraps what came before. */
export function folded<T>(first: P.Parser<T>, next: P.Parser<(left: T) => T>): P.Parser<T> {
  return P.seqMap(first, next.many(), (start, wraps) => wraps.reduce((left, wrap) => wrap(left), start));
}
