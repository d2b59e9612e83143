import nunjucks from "nunjucks";
import { SYNTAX } from "./template.ts";

// Nunjucks compiles a template to JavaScript and is no sandbox. So a template is read as a tree, in which everything
// must be known to be harmless: text, named values, conditions, loops and a few filters. Nothing can be called.

interface Node {
  typename: string;
  lineno: number;
  value?: unknown;
  children?: Node[];
  ops?: (Node & { type: string })[];
  name?: Node;
  args?: Node;
  target?: Node;
  val?: Node;
  arr?: Node;
  body?: Node;
  else_?: Node;
  cond?: Node;
  left?: Node;
  right?: Node;
  expr?: Node;
}

// The parser is public, but missing from the library's type declarations.
const { parser } = nunjucks as unknown as { parser: { parse(source: string, extensions: [], options: object): Node } };

const FILTERS = ["length", "dump", "join", "trim", "upper", "lower"];
const COMPARISONS = ["==", "!=", "<", ">", "<=", ">="];
const NAME = /^[a-z][a-z\d]*$/i;

interface Finding {
  line: number;
  text: string;
}

interface Reading {
  /** Each use of a value, such as `problem` or `goals[].title`. A loop uses `goals[]`. */
  uses: Finding[];
  /** Whatever is outside the subset. */
  faults: Finding[];
}

/** Throws if the source does not parse. */
export function readTemplate(source: string): Reading {
  const reading: Reading = { uses: [], faults: [] };
  const note = (list: Finding[], { lineno }: Node, text: string) => void list.push({ line: lineno + 1, text });

  /** `loops` maps each loop variable in scope to what it stands for. */
  function visit(node: Node | undefined, loops: ReadonlyMap<string, string>): void {
    if (!node) return;
    const visitAll = (nodes: (Node | undefined)[] = []) => {
      for (const child of nodes) visit(child, loops);
    };
    const refuse = (what: string) => note(reading.faults, node, `${what} is not allowed`);

    switch (node.typename) {
      case "TemplateData":
        return;
      case "Literal":
        if (node.value instanceof Object) refuse("a regular expression");
        return;
      case "Root":
      case "NodeList":
      case "Output":
      case "Group":
        visitAll(node.children);
        return;
      case "If":
      case "InlineIf":
      case "And":
      case "Or":
      case "Not":
        visitAll([node.cond, node.body, node.else_, node.left, node.right, node.target]);
        return;
      case "Compare":
        if (!node.ops?.every(({ type }) => COMPARISONS.includes(type))) refuse("this comparison");
        visitAll([node.expr, ...(node.ops ?? []).map(({ expr }) => expr)]);
        return;
      case "Symbol":
      case "LookupVal": {
        const path = pathOf(node, loops);
        if (!path) refuse(node.typename === "Symbol" ? `the name "${node.value}"` : "a computed name");
        else if (loops.size === 0 || path !== "loop.index") note(reading.uses, node, path);
        return;
      }
      case "Filter": {
        const [subject, ...others] = node.args?.children ?? [];
        if (!FILTERS.includes(String(node.name?.value))) refuse(`the filter "${node.name?.value}"`);
        // A chain of filters can double its text at every link.
        else if (!pathOf(subject, loops) || others.some(({ typename }) => typename !== "Literal")) {
          refuse("a filter on anything but a value");
        }
        visitAll(node.args?.children);
        return;
      }
      case "For": {
        const [list, name] = [pathOf(node.arr, loops), node.name?.value];
        if (!list || typeof name !== "string" || !NAME.test(name)) refuse("this kind of loop");
        else if ([...loops.values()].includes(`${list}[]`)) refuse("a loop within a loop over the same list");
        note(reading.uses, node, `${list}[]`);
        visit(node.else_, loops);
        // Keyed apart from the name as well, so that reusing a name cannot hide the loop outside.
        visit(node.body, new Map([...loops, [`#${loops.size}`, `${list}[]`], [String(name), `${list}[]`]]));
        return;
      }
      default:
        refuse(node.typename === "FunCall" ? "calling a function" : `"${node.typename.toLowerCase()}"`);
    }
  }

  visit(parser.parse(source, [], SYNTAX), new Map());
  return reading;
}

function pathOf(node: Node | undefined, loops: ReadonlyMap<string, string>): string | undefined {
  const isName = (value: unknown): value is string => typeof value === "string" && NAME.test(value);
  if (node?.typename === "Symbol") return isName(node.value) ? (loops.get(node.value) ?? node.value) : undefined;
  if (node?.typename !== "LookupVal" || node.val?.typename !== "Literal" || !isName(node.val.value)) return undefined;
  const owner = pathOf(node.target, loops);
  return owner && `${owner}.${node.val.value}`;
}
