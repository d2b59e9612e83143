import type { BinaryOp, RelationOp, Tree, UnaryOp } from "./tree.ts";
import { unwrapped } from "./tree.ts";

const SIGNS: Record<string, string> = {
  "×": "\\times",
  "÷": "\\div",
  "±": "\\pm",
  "≈": "\\approx",
  "≠": "\\ne",
  "≤": "\\le",
  "≥": "\\ge",
  "∈": "\\in",
  "∪": "\\cup",
  "∩": "\\cap",
  "∥": "\\parallel",
  "⊥": "\\perp",
  "≌": "\\cong",
  "∽": "\\sim",
  "∞": "\\infty",
  "∅": "\\varnothing",
  "∠": "\\angle",
  "△": "\\triangle",
  ℝ: "\\mathbb{R}",
  π: "\\pi",
  余: "\\cdots\\cdots",
  "{": "\\{",
  "}": "\\}",
};
const sign = (op: BinaryOp | RelationOp | string) => SIGNS[op] ?? op;
const bare = (tree: Tree) => toLatex(unwrapped(tree));

/** Brackets a sum that was grouped only by LaTeX's invisible braces. */
function factor(tree: Tree): string {
  const isSum = tree.kind === "binary" && ["+", "-", "±"].includes(tree.op);
  return isSum ? `(${toLatex(tree)})` : toLatex(tree);
}

function unaryLatex(op: UnaryOp, of: Tree): string {
  switch (op) {
    case "-":
      return `-${factor(of)}`;
    case "±":
      return `\\pm ${factor(of)}`;
    case "()":
      return `\\left(${bare(of)}\\right)`;
    case "√":
      return `\\sqrt{${bare(of)}}`;
    case "abs":
      return `\\left|${bare(of)}\\right|`;
    case "floor":
      return `\\lfloor ${bare(of)}\\rfloor`;
    case "%":
      return `${factor(of)}\\%`;
    case "!":
      return `${factor(of)}!`;
    default:
      return `\\${op} ${factor(of)}`;
  }
}

function binaryLatex(op: BinaryOp, left: Tree, right: Tree): string {
  switch (op) {
    case "/":
      return `\\frac{${bare(left)}}{${bare(right)}}`;
    case "^": {
      const simple =
        left.kind === "number" || left.kind === "symbol" || (left.kind === "unary" && ["()", "abs"].includes(left.op));
      return `${simple ? toLatex(left) : `(${toLatex(left)})`}^{${bare(right)}}`;
    }
    case "root":
      return `\\sqrt[${bare(right)}]{${bare(left)}}`;
    case "log":
      return `\\log_{${bare(right)}} ${factor(left)}`;
    case "C":
    case "A":
      return `${op}_{${bare(left)}}^{${bare(right)}}`;
    case "又":
      return toLatex(left) + toLatex(right);
    case "·": {
      const [first, second] = [factor(left), factor(right)];
      const gap = /^(?:[\d-]|\\frac\{\d)/.test(second) ? " \\cdot " : /\\[a-z]+$/.test(first) ? " " : "";
      return first + gap + second;
    }
    case "×":
    case "÷":
      return `${factor(left)} ${sign(op)} ${factor(right)}`;
    default:
      return `${toLatex(left)} ${sign(op)} ${op === "-" ? factor(right) : toLatex(right)}`;
  }
}

function callLatex(name: string, args: Tree[]): string {
  const [body, variable, from, to] = args.map(toLatex);
  if (name === "where") return `\\{${body} \\mid ${variable}\\}`;
  if (name === "∫") return `\\int${to ? `_{${from}}^{${to}}` : ""} ${body}\\,d${variable}`;
  if (name === "∑") return `\\sum_{${variable}=${from}}^{${to}} ${body}`;
  if (name === "lim") return `\\lim_{${variable} \\to ${from}} ${body}`;
  if (name === "d") return `\\frac{d}{d${variable}} ${body}`;
  if (name === "_") return `{${body}}_{${variable}}`;
  return name.endsWith("_") ? `${name}{${body}}` : `${name}(${body})`;
}

/** How a tree was read, as LaTeX that KaTeX renders and that reads back as the same maths. */
export function toLatex(tree: Tree): string {
  switch (tree.kind) {
    case "number":
      return tree.digits;
    case "symbol":
      return tree.name
        .replace(/_(.+)/, "_{$1}")
        .replace(/[∠△](?=.)/, "$& ")
        .replace(/[∞∅∠△ℝπ]/g, sign);
    case "unary":
      return unaryLatex(tree.op, tree.of);
    case "binary":
      return binaryLatex(tree.op, tree.left, tree.right);
    case "quantity":
      return factor(tree.of) + (tree.unit === "°" ? "^{\\circ}" : tree.unit && `\\text{ ${tree.unit}}`);
    case "relation":
      return tree.links
        .map(({ op, left, right }, index) => `${index === 0 ? toLatex(left) : ""} ${sign(op)} ${toLatex(right)}`)
        .join("");
    case "list":
      return tree.items.map(toLatex).join({ or: " \\lor ", and: " \\land ", ",": ",\\ " }[tree.joint]);
    case "bracket":
      return `\\left${sign(tree.open)}${tree.items.map(toLatex).join(", ")}\\right${sign(tree.close)}`;
    case "call":
      return callLatex(tree.name, tree.args);
  }
}
