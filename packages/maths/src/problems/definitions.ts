import { call, linksOf, substituted, symbol, type Tree, transform, unknownsOf } from "../tree.ts";

type Definition = { name: string; variable: string; body: Tree; source: Tree };

/** `f(x) = …`, and `y = …` in one other unknown. */
export function definitionsIn(conditions: Tree[]): Definition[] {
  return conditions.flatMap((source) => {
    const [link, ...others] = linksOf(source);
    if (link?.op !== "=" || others.length > 0) return [];
    const { left, right: body } = link;
    const [argument] = left.kind === "call" ? left.args : [];
    if (left.kind === "call" && /^\w$/.test(left.name) && argument?.kind === "symbol")
      return [{ name: left.name, variable: argument.name, body, source }];
    const [variable, ...more] = unknownsOf(body);
    return left.kind === "symbol" && left.name === "y" && variable && variable !== "y" && more.length === 0
      ? [{ name: "y", variable, body, source }]
      : [];
  });
}

/** Writes out each f(2) and f'(x). */
export function applied(tree: Tree, definitions: Definition[]): Tree {
  return transform(tree, (node) => {
    const name = node.kind === "call" || (node.kind === "symbol" && node.name.includes("'")) ? node.name : "";
    const definition = definitions.find((one) => one.name === name.replaceAll("'", ""));
    if (!definition) return node;
    const x = symbol(definition.variable);
    const [argument = x] = node.kind === "call" ? node.args : [];
    if (!name.includes("'")) return substituted(definition.body, new Map([[definition.variable, argument]]));
    const derivative = [...name.matchAll(/'/g)].reduce((body) => call("d", body, x), definition.body);
    return call("at", derivative, x, argument);
  });
}
