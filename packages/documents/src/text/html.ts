import { clamp } from "es-toolkit";
import { MathMLToLaTeX } from "mathml-to-latex";
import TurndownService from "turndown";
import { escapeMarkdown, markdownTable } from "./write.ts";

/** The little of the DOM that the rules use. */
interface Element {
  nodeName: string;
  outerHTML: string;
  innerHTML: string;
  textContent: string;
  children: ArrayLike<Element>;
  getAttribute(name: string): string | null;
  querySelector(selector: string): Element | undefined;
  querySelectorAll(selector: string): ArrayLike<Element>;
}

const UNSEEN = /^(?:head|title|script|style|noscript|template|nav|footer|button|select|svg|iframe|del)$/i;
const MAX_SPAN = 50;

const converter = new TurndownService({ headingStyle: "atx", bulletListMarker: "-" });
converter.escape = escapeMarkdown;

function rule(
  name: string,
  applies: (element: Element) => boolean,
  write: (element: Element, content: string) => string,
) {
  converter.addRule(name, {
    filter: (node) => applies(node as unknown as Element),
    replacement: (content, node) => write(node as unknown as Element, content),
  });
}
const named = (pattern: RegExp) => (element: Element) => pattern.test(element.nodeName);

const spanOf = (cell: Element, name: string) => clamp(Number(cell.getAttribute(name)) || 1, 1, MAX_SPAN);

/** A cell that spans rows is repeated in each, so that the cells beside it stay under their headers. */
function rowsOf(table: Element): string[][] {
  const elements = Array.from(table.querySelectorAll("tr"));
  const rows = elements.map((): string[] => []);
  for (const [top, { children }] of elements.entries()) {
    let column = 0;
    for (const cell of Array.from(children)) {
      while (rows[top]?.[column] !== undefined) column += 1;
      const text = converter.turndown(cell.innerHTML);
      for (const row of rows.slice(top, top + spanOf(cell, "rowspan"))) {
        for (let at = 0; at < spanOf(cell, "colspan"); at++) row[column + at] = at === 0 ? text : "";
      }
    }
  }
  return rows.map((row) => Array.from(row, (text = "") => text));
}

const captionOf = (table: Element) => converter.turndown(table.querySelector("caption")?.innerHTML ?? "");

rule("link", named(/^a$/i), (_, content) => content);
rule("summary", named(/^summary$/i), (_, content) => `\n\n${content}: `);
rule("image", named(/^img$/i), (image) => image.getAttribute("alt") ?? "");
rule("code", named(/^pre$/i), ({ textContent }) => `\n\n\`\`\`\n${textContent.trimEnd()}\n\`\`\`\n\n`);
rule("script", named(/^su[bp]$/i), ({ nodeName }, content) => `\${}${nodeName === "SUP" ? "^" : "_"}{${content}}$`);
rule("formula", named(/^math$/i), (math) => {
  const source = math.querySelector('annotation[encoding="application/x-tex"]')?.textContent;
  return `$${(source ?? MathMLToLaTeX.convert(math.outerHTML)).trim()}$`;
});
rule(
  "table",
  // A table that holds tables or headings is a page's layout, and reads as ordinary text.
  (element) => element.nodeName === "TABLE" && !element.querySelector("table, h1, h2, h3"),
  (table) => `\n\n${captionOf(table)}\n\n${markdownTable(rowsOf(table))}\n\n`,
);
rule(
  "unseen",
  (element) =>
    UNSEEN.test(element.nodeName) ||
    element.getAttribute("hidden") !== null ||
    element.getAttribute("aria-hidden") === "true" ||
    /display:\s*none|visibility:\s*hidden/i.test(element.getAttribute("style") ?? ""),
  () => "",
);

export const htmlToMarkdown = (html: string): string => converter.turndown(html);
