const TOKEN =
  /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|[\p{L}_][\p{L}\p{N}_]*|\d+(?:\.\d*)?|[<>=!+*/%-]=|\+\+|--|&&|\|\||<<|>>|\*\*|\/\/|\S/gu;

/** Keywords and the library names that beginners use, in all four languages. Any other name is someone's own. */
const BUILT_IN = new Set(
  `and as break case catch char class const continue def default do double elif else except false False final float for
  from if import in include int is lambda long new None not null NULL nullptr or pass private public return short sizeof
  static struct switch this true True try unsigned using namespace void while with bool boolean auto var self main
  abs append cin cout endl dict enumerate input len list map math Math max min ord chr pow print printf println puts
  range reversed round scanf set sorted split sqrt std str string String strlen sum System out type tuple vector zip
  Scanner Integer f end sep`.split(/\s+/),
);

export const tokensOf = (code: string): string[] => code.match(TOKEN) ?? [];
export const isName = (token: string): boolean => /^[\p{L}_]/u.test(token) && !BUILT_IN.has(token);
export const isLiteral = (token: string): boolean => /^(?:\d|["'].)/.test(token);

/** The names in some code that the language does not supply. What follows a dot is a member, and is left out. */
export const namesIn = (code: string): string[] =>
  tokensOf(code).filter((token, at, all) => isName(token) && all[at - 1] !== ".");

export const indentOf = (line: string): string => /^\s*/.exec(line)?.[0] ?? "";

/** Strings are matched first, so that a mark inside one starts no comment. `//` divides in Python. */
export const withoutComments = (code: string, isPython: boolean): string =>
  code.replace(
    isPython ? /("[^"\n]*"|'[^'\n]*')|#(?!include|define).*/g : /("[^"\n]*"|'[^'\n]*')|\/\/.*|\/\*.*?\*\//g,
    "$1",
  );

/** How alike two runs of tokens are, from 0 to 1, by their longest common subsequence. */
export function likeness(one: string[], other: string[]): number {
  const [shorter, longer] = [Math.min(one.length, other.length), Math.max(one.length, other.length)];
  if (shorter === 0 || longer > 3 * shorter) return 0;
  let row: number[] = other.map(() => 0);
  for (const token of one) {
    const next: number[] = [];
    for (const [at, candidate] of other.entries())
      next.push(token === candidate ? (row[at - 1] ?? 0) + 1 : Math.max(row[at] ?? 0, next[at - 1] ?? 0));
    row = next;
  }
  return (2 * (row.at(-1) ?? 0)) / (one.length + other.length);
}
