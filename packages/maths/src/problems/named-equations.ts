import type { Algebra } from "../algebra.ts";
import { toLatex } from "../latex.ts";
import { findMaths } from "../reading/find.ts";
import { FUNCTIONS } from "../reading/notation.ts";
import { linksOf, list, symbol, type Tree, unknownsOf } from "../tree.ts";
import { evaluate } from "../values/evaluate.ts";
import { written } from "../values/written.ts";
import { eitherOf, valuesUnder } from "./equations.ts";
import { hasDecimals } from "./expressions.ts";

const NAME = new RegExp(String.raw`\\[a-zA-Z]+|(?:${FUNCTIONS}|sqrt|floor|pi)(?!\w)|([a-zA-Z一-鿿][\w一-鿿]*)`, "g");

/** Solves equations whose unknowns may be named by words, as a model writes them for a word problem. */
export async function solveEquations(
  { equations, unknown }: { equations: string[]; unknown: string },
  algebra: Algebra,
) {
  const names: string[] = [];
  const read = (text: string): Tree | undefined => {
    const lettered = text.replace(/floor\(((?:[^()]|\([^()]*\))*)\)/g, "⌊$1⌋").replace(NAME, (whole, name?: string) => {
      if (name && !names.includes(name)) names.push(name);
      return name ? `v_{${names.indexOf(name)}}` : whole;
    });
    const found = findMaths(lettered);
    return found.length > 0 && found.every((one) => one.whole)
      ? list(
          "and",
          found.map((one) => one.tree),
        )
      : undefined;
  };
  const [target, ...conditions] = [unknown, ...equations].map(read);
  const isStatement = (tree?: Tree): tree is Tree =>
    tree?.kind === "list" ? tree.items.every(isStatement) : tree?.kind === "relation";
  if (!target || linksOf(target).length > 0 || !conditions.every(isStatement)) return { values: [] };

  const asWritten = (tree: Tree) => {
    const value = evaluate(tree);
    return typeof value !== "number" && hasDecimals(...conditions) ? written(value, "decimal") : tree;
  };
  const others = unknownsOf(...conditions).filter((name) => target.kind !== "symbol" || name !== target.name);
  const [keys, all] = await Promise.all(
    [[target], others.map(symbol)].map((wanted) => valuesUnder(algebra, conditions, wanted)),
  );
  const values = (all?.length === 1 ? (all[0] ?? []) : []).map((value, index) => ({
    name: names[Number(others[index]?.slice(2))] ?? "",
    value: toLatex(asWritten(value)),
  }));
  return { key: keys && toLatex(eitherOf(keys.map((row) => row.map(asWritten)))), values };
}
