import { binary, linksOf, number, relation, substituted, symbol, type Tree, transform, unknownsOf } from "../tree.ts";
import { evaluate, numberOf } from "../values/evaluate.ts";
import { readMaths } from "../values/same-value.ts";
import { written } from "../values/written.ts";
import { eitherOf, valuesUnder } from "./equations.ts";
import { readQuestion, type Solver } from "./question.ts";

const MAX_TERMS = 3_000;

const FORMULAS = {
  arithmetic: { a: "a_1+(n-1)d", S: "n×a_1+n(n-1)d/2" },
  geometric: { a: "a_1×q^(n-1)", S: "a_1×(1-q^n)/(1-q)" },
};

/** Replaces each a_5, a_n or S_(n+1) by what `term` makes of its letter and index. */
function withTerms(tree: Tree, term: (letter: string, index: Tree) => Tree | undefined): Tree {
  return transform(tree, (node) => {
    const [letter = "", index] = node.kind === "symbol" || node.kind === "call" ? node.name.split("_") : [];
    if (index === undefined) return node;
    return term(letter, (node.kind === "call" ? node.args[0] : readMaths(index)) ?? node) ?? node;
  });
}

function byFormula(kind: keyof typeof FORMULAS, letter: string, index: Tree): Tree | undefined {
  const count = numberOf(index);
  // Written out, a short geometric sum also holds when q = 1.
  const sum =
    kind === "geometric" &&
    count &&
    count <= 12 &&
    Array.from({ length: count }, (_, power) => (power ? `a_1×q^${power}` : "a_1")).join("+");
  const formula = count === 1 ? symbol("a_1") : readMaths(letter === "S" ? sum || FORMULAS[kind].S : FORMULAS[kind].a);
  return formula && substituted(formula, new Map([["n", index]]));
}

/** Runs a recurrence, or a formula for a_n or S_n, as far as the terms that `target` needs. */
function byRule(conditions: Tree[], target: Tree): Tree | undefined {
  const known = new Map<string, Tree>();
  const place = (letter: string, index: Tree, n: number) =>
    `${letter}_${numberOf(substituted(index, new Map([["n", number(n)]])))}`;
  const numbered = (tree: Tree, n: number) =>
    substituted(
      withTerms(tree, (letter, index) => symbol(place(letter, index, n))),
      new Map([["n", number(n)]]),
    );
  const worked = (tree: Tree) => evaluate(substituted(tree, known));
  const learn = (name: string, tree: Tree) => {
    const value = worked(tree);
    if (typeof value !== "number" && !known.has(name)) known.set(name, written(value));
  };
  const last = Math.max(...unknownsOf(target).map((name) => Number(name.split("_")[1])));
  const links = conditions.flatMap(linksOf).filter((link) => link.op === "=");
  for (let n = 1; n <= last && last <= MAX_TERMS; n++) {
    for (const { left, right } of links) {
      const term = numbered(left, n);
      if (term.kind === "symbol") learn(term.name, numbered(right, n));
    }
    const before = n === 1 ? number(0) : symbol(`S_${n - 1}`);
    learn(`a_${n}`, binary("-", symbol(`S_${n}`), before));
    learn(`S_${n}`, binary("+", before, symbol(`a_${n}`)));
  }
  const value = worked(target);
  return typeof value === "number" ? undefined : written(value);
}

/** Puts the words of the subject into symbols: 公差为2 is d=2, and 前10项和 is S_10. */
const inSymbols = (text: string) =>
  text
    .replaceAll("$", "")
    .replace(
      /\\?[{｛]\s*\{*a\}?_?\{?[nₙ]\}*\s*(?:\\right)?\\?[}｝]|(?:的|其)?前\s*n\s*项的?和[为是]\s*\{*S\}?_?\{?[nₙ]\}*(?!\s*=)/g,
      " ",
    )
    .replace(/(?<![a-z\\])([aS])n(?![a-z])/g, "$1_n")
    .replace(/(?:首项|first term)\s*(?:a_?[1₁]|\b)?/gi, " a_1")
    .replace(/(?:公差|common difference)\s*d?/gi, " d")
    .replace(/(?:公比|common ratio)\s*q?/gi, " q")
    .replace(/(?:前|sum of the first )\s*(\d+|n)\s*(?:项[的之]?和|terms)(?:公式)?\s*(?:S_?\{?\1\}?)?/g, " S_{$1}")
    .replace(/第\s*(\d+|n)\s*项|(\d+)(?:st|nd|rd|th) term/g, " a_{$1$2}")
    .replace(/(?:通项公式|通项|general term|nth term)(?:[为是]?\s*a_?\{?[nₙ]\}?)?/g, " a_n")
    .replace(/(?<=[dq\d}])\s*(?:[为是]|is )\s*(?=-?\d)/g, "=");

const WORDS =
  /(?:等差|等比)?数列|各项[均都]为正数|正项|…+|[在中其它]|\b(?:arithmetic|geometric|sequence|progression|in|has|its)\b/;

export const sequences: Solver = {
  recognises: ({ text }) => (/数列|\b(?:sequence|progression)\b/i.test(text) ? "sequence" : undefined),
  vocabulary: WORDS,
  reword: (question) => readQuestion(inSymbols(question.text)),
  async solve({ text, conditions, expressions }, algebra) {
    const kind = /等差|arithmetic/i.test(text) ? "arithmetic" : /等比|geometric/i.test(text) ? "geometric" : undefined;
    const listed = expressions.filter((tree) => unknownsOf(tree).length === 0);
    const [target, ...others] = expressions.filter((tree) => !listed.includes(tree));
    if (!target || unknownsOf(...conditions, target).some((name) => !/^(?:[aS]_.+|[dqn])$/.test(name)))
      return undefined;
    if (!kind) {
      const key = others.length + listed.length === 0 && byRule(conditions, target);
      return key ? { key } : undefined;
    }
    const positive = /正/.test(text) ? ["a_1", "a_2"].map((name) => relation(">", symbol(name), number(0))) : [];
    const givens = [
      ...conditions,
      ...listed.map((term, index) => relation("=", symbol(`a_${index + 1}`), term)),
      ...positive,
    ];
    const expand = (tree: Tree) => withTerms(tree, (letter, index) => byFormula(kind, letter, index));
    const solved = (wanted: Tree[]) =>
      valuesUnder(
        algebra,
        givens.map(expand),
        wanted.map(expand),
        unknownsOf(...givens.map(expand)).includes("n") ? [] : ["n"],
      );
    const [rows, basis] = await Promise.all([
      solved([target, ...others]),
      solved([symbol("a_1"), symbol(kind === "arithmetic" ? "d" : "q")]),
    ]);
    return rows && { key: eitherOf(rows), milestones: basis?.length === 1 ? basis[0] : [] };
  },
};
