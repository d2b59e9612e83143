export type UnaryOp = "-" | "±" | "()" | "√" | "abs" | "%" | "!" | "floor" | NamedFunction;
export type NamedFunction = "sin" | "cos" | "tan" | "cot" | "arcsin" | "arccos" | "arctan" | "ln" | "lg";
/** `·` is multiplication written without a sign, `/` a fraction, `又` a mixed number and `余` a remainder. */
export type BinaryOp =
  "+" | "-" | "±" | "×" | "·" | "/" | "÷" | "^" | ":" | "又" | "余" | "root" | "log" | "C" | "A" | "∪" | "∩";
export type RelationOp = "=" | "≈" | "≠" | "<" | ">" | "≤" | "≥" | "∈" | "∥" | "⊥" | "≌" | "∽";

export type Link = { op: RelationOp; left: Tree; right: Tree };

/** Maths as it was written: nothing is simplified, so that its form can be judged as well as its value. */
export type Tree =
  | { kind: "number"; digits: string }
  /** A letter, a constant (π, e, ∞), a named set (∅, ℝ) or a piece of a figure (AB, ∠ABC, △ABC). */
  | { kind: "symbol"; name: string }
  | { kind: "unary"; op: UnaryOp; of: Tree }
  | { kind: "binary"; op: BinaryOp; left: Tree; right: Tree }
  /** An empty unit stands for a counted noun: the "apples" of "3 apples + 2 apples". */
  | { kind: "quantity"; of: Tree; unit: string }
  /** `a < b < c` has two links, which share `b`. */
  | { kind: "relation"; links: Link[] }
  | { kind: "list"; joint: "or" | "and" | ","; items: Tree[] }
  /** A point, an interval or a finite set. */
  | { kind: "bracket"; open: string; close: string; items: Tree[] }
  /** `f(x)`, `f'(x)`, `a_(n+1)`, and the forms `∫(body, x, from?, to?)`, `lim(body, x, to)`, `∑(…)` and `where(x, condition)`. */
  | { kind: "call"; name: string; args: Tree[] };

export const number = (digits: string | number | bigint): Tree => ({ kind: "number", digits: String(digits) });
export const symbol = (name: string): Tree => ({ kind: "symbol", name });
export const unary = (op: UnaryOp, of: Tree): Tree => ({ kind: "unary", op, of });
export const binary = (op: BinaryOp, left: Tree, right: Tree): Tree => ({ kind: "binary", op, left, right });
export const call = (name: string, ...args: Tree[]): Tree => ({ kind: "call", name, args });
export const relation = (op: RelationOp, left: Tree, right: Tree): Tree => ({
  kind: "relation",
  links: [{ op, left, right }],
});

export function list(joint: "or" | "and" | ",", items: Tree[]): Tree {
  return items.length === 1 && items[0] ? items[0] : { kind: "list", joint, items };
}

export function childrenOf(tree: Tree): Tree[] {
  switch (tree.kind) {
    case "number":
    case "symbol":
      return [];
    case "unary":
    case "quantity":
      return [tree.of];
    case "binary":
      return [tree.left, tree.right];
    case "relation":
      return tree.links.flatMap((link, index) => (index === 0 ? [link.left, link.right] : [link.right]));
    case "call":
      return tree.args;
    default:
      return tree.items;
  }
}

/** Rebuilds a tree from the leaves up. */
export function transform(tree: Tree, change: (node: Tree) => Tree): Tree {
  const inner = (child: Tree) => transform(child, change);
  switch (tree.kind) {
    case "number":
    case "symbol":
      return change(tree);
    case "unary":
    case "quantity":
      return change({ ...tree, of: inner(tree.of) });
    case "binary":
      return change({ ...tree, left: inner(tree.left), right: inner(tree.right) });
    case "relation":
      return change({
        ...tree,
        links: tree.links.map(({ op, left, right }) => ({ op, left: inner(left), right: inner(right) })),
      });
    case "call":
      return change({ ...tree, args: tree.args.map(inner) });
    default:
      return change({ ...tree, items: tree.items.map(inner) });
  }
}

export function nodesOf(tree: Tree, nodes: Tree[] = []): Tree[] {
  nodes.push(tree);
  for (const child of childrenOf(tree)) nodesOf(child, nodes);
  return nodes;
}

const CONSTANTS = new Set(["π", "e", "∞", "∅", "ℝ"]);

export function unknownsOf(...trees: Tree[]): string[] {
  const nodes = trees.flatMap((tree) => nodesOf(tree));
  return [
    ...new Set(nodes.flatMap((node) => (node.kind === "symbol" && !CONSTANTS.has(node.name) ? [node.name] : []))),
  ];
}

export const linksOf = (tree: Tree): Link[] =>
  nodesOf(tree).flatMap((node) => (node.kind === "relation" ? node.links : []));

export const unwrapped = (tree: Tree): Tree => (tree.kind === "unary" && tree.op === "()" ? unwrapped(tree.of) : tree);

export const substituted = (tree: Tree, values: ReadonlyMap<string, Tree>): Tree =>
  transform(tree, (node) => {
    const value = node.kind === "symbol" && values.get(node.name);
    return value ? unary("()", value) : node;
  });

/** The two readings of a tree with ±, or else the tree alone. */
export function signsOf(tree: Tree): Tree[] {
  if (!nodesOf(tree).some((node) => "op" in node && node.op === "±")) return [tree];
  const choose = (sign: "+" | "-") =>
    transform(tree, (node) => {
      if (node.kind === "binary" && node.op === "±") return { ...node, op: sign };
      if (node.kind === "unary" && node.op === "±") return sign === "+" ? node.of : { ...node, op: sign };
      return node;
    });
  return [choose("+"), choose("-")];
}

/** The values that a statement mentions: each side of each relation, each item of a list, both signs of ±. */
export function valuesOf(tree: Tree): Tree[] {
  return tree.kind === "relation" || tree.kind === "list" ? childrenOf(tree).flatMap(valuesOf) : signsOf(tree);
}
