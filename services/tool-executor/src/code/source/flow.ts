import { ancestors, type Outline, type Statement } from "./outline.ts";

const NAME = /[\p{L}_][\p{L}\d_]*/gu;
const TYPE = String.raw`(?:int|long|short|float|double|char|bool|boolean|unsigned|string|String|auto|size_t)\b`;
const DECLARATION = new RegExp(
  String.raw`^(?:(?:const|static|final|private|public)\s+)*(?:std::)?(?:${TYPE}|\w+<.*>\s+\w)`,
);
export const MAX_STATEMENT_LENGTH = 500;

const ASSIGNMENTS = [
  /([\p{L}_][\p{L}\d_]*)(?:\[[^=;]*\]|\.\w+|->\w+)*\s*(?:(?:[-+*/%&|^]|\/\/|\*\*|<<|>>)?=(?!=)|\+\+|--)/gu,
  /(?:\+\+|--|>>|(?<![&\w)\]]\s*)&(?!&))\s*(\w+)/g,
  /(\w+)(?:\[[^\]]*\])*\.(?:append|add|push|push_back|insert|put|pop|remove|erase|sort|reverse|extend|clear)\(/g,
  /\b(?:sort|reverse|swap|strcpy|strcat|memset|fill|fgets|gets|getline)\((?:cin,\s*)?(\w+)/g,
  /^#\s*define\s+(\w+)/g,
];

export const namesIn = (code: string): string[] => code.slice(0, MAX_STATEMENT_LENGTH).match(NAME) ?? [];

export const readsInput = ({ code }: Statement): boolean =>
  /\b(scanf|cin|input|getchar|fgets|gets|getline|stdin|next(Int|Double|Long|Line)?|readLine)\b/.test(code);

export const prints = ({ code }: Statement): boolean =>
  /\b(print(f|ln)?|puts|putchar|cout|fputs|fprintf)\b|\.write\(/.test(code);

export const declares = ({ code, kind }: Statement): boolean =>
  kind === "simple" && DECLARATION.test(code.slice(0, MAX_STATEMENT_LENGTH));

export const jumps = ({ code }: Statement): boolean => /^(break|continue|return|exit)\b/.test(code);

/** The names that a statement gives a value to, or brings into being. */
export function namesSet(statement: Statement): string[] {
  const code = statement.code.slice(0, MAX_STATEMENT_LENGTH);
  const listed = /^for\s+(.+?)\s+in\b|^([\w\s,]+)=(?!=)|^for\s*\(([^;:]*):/.exec(code)?.slice(1).join(" ") ?? "";
  const declared = declares(statement) ? [...code.matchAll(/(\w+)\s*(?=[,;[(])/g)].map(([, name]) => name) : [];
  const assigned = ASSIGNMENTS.flatMap((pattern) => [...code.matchAll(pattern)].map(([, name]) => name));
  const scanned = /\bscanf\b/.test(code) ? namesIn(code).slice(1) : [];
  const keywords = new RegExp(`^${TYPE}`);
  return [...namesIn(listed), ...declared, ...assigned, ...scanned].filter(
    (name): name is string => !!name && !keywords.test(name),
  );
}

const functionName = (scope: Statement) =>
  scope.kind === "scope" ? /(\w+)\s*\(/.exec(scope.code.slice(0, MAX_STATEMENT_LENGTH))?.[1] : undefined;

/** Where values come from, by name alone: rough, but a beginner's program has few names. */
export class Flow {
  readonly #sources = new Map<string, Set<Statement>>();

  constructor({ statements }: Outline) {
    const note = (name: string, source: Statement) =>
      this.#sources.set(name, (this.#sources.get(name) ?? new Set()).add(source));
    for (const statement of statements) {
      for (const name of namesSet(statement)) note(name, statement);
      // A function gives its result by returning it, or by changing what it was handed.
      const owner = ancestors(statement).map(functionName).find(Boolean);
      if (owner && owner !== "main" && /\breturn\b|^\*|^\w+\[.*=/.test(statement.code)) note(owner, statement);
    }
    const parameters = new Map(
      statements.map((scope) => [functionName(scope), namesIn(scope.code.slice(scope.code.indexOf("(")))]),
    );
    for (const statement of statements.filter(({ kind }) => kind !== "scope")) {
      for (const called of namesIn(statement.code).filter((name) => parameters.has(name))) {
        const handed = statement.code.startsWith(called) ? namesIn(statement.code).slice(1) : [];
        for (const name of handed) note(name, statement);
      }
    }
  }

  /** The statements that set something which this one uses. */
  sourcesOf(statement: Pick<Statement, "code">): Statement[] {
    return [...new Set(namesIn(statement.code).flatMap((name) => [...(this.#sources.get(name) ?? [])]))];
  }
}
