import { sortBy, uniq } from "es-toolkit";
import { declares, namesIn, namesSet, prints, readsInput } from "../source/flow.ts";
import type { Outline, Statement } from "../source/outline.ts";

/** One of the slips that beginners make, undone. It only ever serves as evidence, and never leaves this service. */
interface Change {
  line: number;
  start: number;
  end: number;
  text: string;
  /** How common the slip is, from 0 to 1. */
  likelihood: number;
}

type Rule = [pattern: RegExp, replacements: (found: string) => string[], likelihood: number];

const swap = (table: Record<string, string[]>) => (found: string) => table[found] ?? [];
const COMPARISON = /(?<![<>=!-])(?:[<>]=?|[=!]=)(?![<>=])/g;
const INTEGER = /(?<![\w.])\d{1,9}(?![\w.])/g;

const EVERYWHERE: Rule[] = [
  [COMPARISON, swap({ "<": ["<="], "<=": ["<"], ">": [">="], ">=": [">"], "==": ["!="], "!=": ["=="] }), 1],
  [COMPARISON, swap({ "<": [">"], "<=": [">="], ">": ["<"], ">=": ["<="], "==": [">=", "<="] }), 0.6],
  [/&&|\|\||\b(?:and|or)\b/g, swap({ "&&": ["||"], "||": ["&&"], and: ["or"], or: ["and"] }), 0.9],
  [/(?<![\w.])[01](?![\w.])/g, swap({ 0: ["1"], 1: ["0"] }), 0.9],
  [
    INTEGER,
    (found) => (Number(found) > 1 ? [Number(found) - 1, Number(found) + 1] : [3 * Number(found) - 1]).map(String),
    0.55,
  ],
  [/(?<![\w.])[1-9]\d*0(?![\w.])/g, (found) => [`${found}0`, found.slice(0, -1)], 0.4],
  [/(?<=^\w+ ?= ?[a-z]\w*)(?=;|$)/g, () => [" + 1", " - 1"], 0.6],
  [/\s?[-+]\s?1(?![\w.])/g, () => [""], 0.8],
  [/(?<=[\w)\]]\s?)[-+*/%](?![-+*/>])/g, swap({ "+": ["-"], "-": ["+"], "*": ["+"], "/": ["%"], "%": ["/"] }), 0.5],
  [/\b(?:[Tt]rue|[Ff]alse)\b/g, swap({ true: ["false"], false: ["true"], True: ["False"], False: ["True"] }), 0.7],
  [
    /\b(?:break|continue|min|max)\b(?=\s*[(;]|$)/g,
    swap({ break: ["continue"], continue: ["break"], min: ["max"], max: ["min"] }),
    0.5,
  ],
  [/(?<=^\w+\s?)[+]?=(?!=)/g, swap({ "=": ["+="], "+=": ["="] }), 0.45],
];
const PYTHON: Rule[] = [
  [/\/\/?/g, swap({ "/": ["//"], "//": ["/"] }), 0.9],
  [/(?<=range\(.{1,40})\)(?=\s*:)/g, () => [" + 1)", " - 1)"], 0.95],
  [/(?<=range\()(?=[^,]{1,40}:)/g, () => ["1, "], 0.7],
  [/^(?:el)?if\b/g, swap({ if: ["elif"], elif: ["if"] }), 0.6],
];
const BRACED: Rule[] = [
  [/(?<=[\w)\]]\s?)\/(?![/*=])/g, () => ["* 1.0 /"], 0.85],
  [/(?<=^(?:if|while)\s*\(.{0,80}[\w\s])=(?!=)/g, () => ["=="], 1],
  [/^if\b/g, () => ["else if"], 0.4],
  [/^else$/g, () => [""], 0.7],
];
const DECLARATIONS: Rule[] = [
  [/(?<=(?:\w\s+|,\s*)[a-zA-Z_]\w*)(?=\s*[,;])/g, () => [" = 0"], 1.3],
  [/^(?:int|float)\b/g, swap({ int: ["long"], float: ["double"] }), 0.45],
];

// A running maximum or minimum that starts at 0 is wrong for negative or positive data.
const EXTREME_START: Rule = [/(?<=[^=!<>]=\s?)-?\d+(?=\s*[,;]|$)/g, () => ["-999999999", "999999999"], 0.7];

const MAX_STATEMENT_LENGTH = 300;

/** One variable where another was meant, or a constant where a variable was. */
function wrongVariable(statement: Statement, { statements }: Outline): Rule {
  const { line } = statement;
  const near = sortBy(
    statements.filter((other) => other.line <= line),
    [(other) => line - other.line],
  );
  const names = uniq(near.slice(0, 20).flatMap(namesSet)).slice(0, 6);
  const others = (found: string) =>
    found === "0" || names.includes(found) ? names.filter((name) => name !== found) : [];
  return [declares(statement) ? /(?<== ?)\w+/g : /(?<![\w.&])\w+(?![\w.(])/g, others, 0.25];
}

function rulesFor(statement: Statement, outline: Outline): Rule[] {
  const { language, code } = outline;
  const isCompared = (name: string) => new RegExp(`[<>]=?\\s*${name}\\b|\\b${name}\\s*[<>]`).test(code);
  const startsExtreme =
    statement.kind === "simple" && /=\s?-?\d/.test(statement.code) && namesIn(statement.code).some(isCompared);
  return [
    ...EVERYWHERE,
    ...(language === "python" ? PYTHON : BRACED),
    ...(language !== "python" && declares(statement) ? DECLARATIONS : []),
    ...(startsExtreme ? [EXTREME_START] : []),
    ...(readsInput(statement) ? [] : [wrongVariable(statement, outline)]),
  ];
}

/** A Python statement one level too deep, or one level too shallow. */
function reindentings(statement: Statement, { statements, source }: Outline): Change[] {
  const indentOf = ({ start }: Statement) => source.slice(source.lastIndexOf("\n", start) + 1, start);
  const own = indentOf(statement);
  const neighbours = [statement.parent, statements[statements.indexOf(statement) - 1]];
  return uniq(neighbours.flatMap((other) => (other ? indentOf(other) : [])))
    .filter((text) => text !== own)
    .map((text) => ({
      line: statement.line,
      start: statement.start - own.length,
      end: statement.start,
      text,
      likelihood: 0.7,
    }));
}

export function smallChanges(statement: Statement, outline: Outline): Change[] {
  const { kind, code } = statement;
  if (kind === "scope" || code.length > MAX_STATEMENT_LENGTH || /^#\s*include|^(import|using)\b/.test(code)) return [];
  const change = (index: number, length: number, text: string, likelihood: number): Change => {
    const start = statement.start + index;
    return { line: outline.lineAt(start), start, end: start + length, text, likelihood };
  };
  const isRead = (name: string) =>
    outline.statements.some((other) => readsInput(other) && namesIn(other.code).includes(name));
  const changes = rulesFor(statement, outline).flatMap(([pattern, replacements, likelihood]) =>
    [...code.matchAll(pattern)].flatMap(({ 0: found, index }) => {
      const isTypeArgument = /^[<>]$/.test(found) && /\b(vector|map|set|pair|List|Map|Set|cast)</.test(code);
      const needsNoStart = found === "" && declares(statement) && isRead(/\w+$/.exec(code.slice(0, index))?.[0] ?? "");
      return isTypeArgument || needsNoStart
        ? []
        : replacements(found).map((text) => change(index, found.length, text, likelihood));
    }),
  );
  if (outline.language === "python" && kind === "simple") changes.push(...reindentings(statement, outline));
  const removable = kind === "simple" && !declares(statement) && !readsInput(statement) && !code.startsWith("#");
  const nothing = outline.language === "python" ? "pass" : ";";
  return removable ? [...changes, change(0, code.length, nothing, prints(statement) ? 1 : 0.3)] : changes;
}

export const applied = ({ start, end, text }: Change, source: string): string =>
  source.slice(0, start) + text + source.slice(end);
