/// <reference types="remark-parse" />
import type { Nodes, PhrasingContent, Root } from "mdast";
import { mathFromMarkdown } from "mdast-util-math";
import { math } from "micromark-extension-llm-math";
import type { Processor } from "unified";
import { SKIP, visit } from "unist-util-visit";

/** These would swallow school maths (`a<b 且 c>d`, `[1,2](3)`, a ruled sum) or lead a child off the school's server. */
const unwanted = [
  "htmlFlow",
  "htmlText",
  "labelStartImage",
  "labelStartLink",
  "definition",
  "autolink",
  "setextUnderline",
  "codeIndented",
];

const span = (node: Nodes) => [node.position?.start.offset ?? 0, node.position?.end.offset ?? 0] as const;

/** Markup by the letter that its writer did not mean as such: prices ("$5 and $3") and products ("2*3*4"). */
function isAccidental(node: Nodes, source: string) {
  const [start, end] = span(node);
  const written = source.slice(start, end);
  if (node.type === "inlineMath")
    return /^\$\d/.test(written) && (/\s\$$/.test(written) || /\d/.test(source.charAt(end)));
  return (
    (node.type === "emphasis" || node.type === "strong") &&
    /[\w)]\*+[\w(]/.test(source.slice(Math.max(start - 1, 0), start + 3)) &&
    /[\w(]/.test(source.charAt(end))
  );
}

/** Markdown as a classroom writes it, with formulas between `$…$`, `$$…$$`, `\(…\)` or `\[…\]`. */
export function remarkClassroom(this: Processor) {
  const data = this.data();
  data.micromarkExtensions = [...(data.micromarkExtensions ?? []), math(), { disable: { null: unwanted } }];
  data.fromMarkdownExtensions = [...(data.fromMarkdownExtensions ?? []), mathFromMarkdown()];
  return (tree: Root, file: { toString(): string }) => {
    const source = file.toString();
    visit(tree, (node, index, parent) => {
      if (!parent || index === undefined || !isAccidental(node, source)) return;
      parent.children[index] = { type: "text", value: source.slice(...span(node)) };
      return SKIP;
    });
  };
}

/** Keeps formulas and code, and gives back all else exactly as typed: a pupil's "- 1" is no bullet, "> 2" no quotation. */
export function remarkLiteral(this: Processor) {
  this.data().micromarkExtensions?.push({ disable: { null: ["attention", "blockQuote", "list", "headingAtx"] } });
  return (tree: Root, file: { toString(): string }): Root => {
    const source = file.toString();
    const children: PhrasingContent[] = [];
    let position = 0;
    const keepTypedUpTo = (end: number) => {
      // Given as finished HTML text, because Markdown's own text loses the indentation of its lines.
      const hChildren = [{ type: "text" as const, value: source.slice(position, end) }];
      children.push({ type: "emphasis", children: [], data: { hName: "span", hChildren } });
    };
    visit(tree, (node) => {
      if (node.type !== "inlineMath" && node.type !== "math" && node.type !== "code") return;
      const [start, end] = span(node);
      keepTypedUpTo(start);
      children.push(node as PhrasingContent);
      position = end;
    });
    keepTypedUpTo(source.length);
    return { type: "root", children: [{ type: "paragraph", children, data: { hName: "div" } }] };
  };
}
