import type { Block } from "../block.ts";
import { numberedHeadingLevel } from "./headings.ts";

const FRONT_MATTER = /^---\n(?:[\w-]+:.*\n){1,30}---\n/;
const EMBEDDED_IMAGE = /!\[([^[\]\n]{0,300})\]\(data:[^()\s]*\)/g;
// Code is matched too, so that a comment inside it is kept.
const COMMENT_OR_CODE = /(```.*?(?:```|$)|`[^`\n]*`|\\<)|<!--.*?(?:-->|$)/gs;
const FENCE = /^ {0,3}(`{3,}|~{3,}|\$\$\s*$)/;
const HEADING = /^ {0,3}(#{1,6})(?:[ \t\u3000]+|(?=\p{Script=Han}))(\S.*)$/u;
const UNDERLINE = /^(?:={3,}|-{3,})$/;
const TABLE_RULE = /^(?=.*\|)(?=.*-)[\s|:-]+$/;

/** Cuts Markdown or plain text into blocks, in one pass, keeping each as it was written. */
export function readMarkdown(source: string): Block[] {
  const blocks: Block[] = [];
  let lines: string[] = [];
  let fence: string | undefined;

  function close(kind: "paragraph" | "code" = "paragraph") {
    const text = lines.join("\n").trim();
    if (text) blocks.push({ kind: kind !== "code" && TABLE_RULE.test(lines[1] ?? "") ? "table" : kind, text });
    lines = [];
  }
  function addHeading(level: number, text: string) {
    close();
    blocks.push({ kind: "heading", level, text: text.replace(/ #+$/, "").trim() });
  }

  const tidied = source
    .replace(/\r\n?/g, "\n")
    .replace(FRONT_MATTER, "")
    .replace(EMBEDDED_IMAGE, "$1")
    .replace(COMMENT_OR_CODE, (found, code) => (code || !found.endsWith("-->") ? found : ""));
  for (const line of tidied.split("\n").map((raw) => raw.trimEnd())) {
    if (fence) {
      lines.push(line);
      if (!line.trimStart().startsWith(fence)) continue;
      close(fence === "$$" ? "paragraph" : "code");
      fence = undefined;
      continue;
    }
    fence = FENCE.exec(line)?.[1];
    const [, marks, title] = HEADING.exec(line) ?? [];
    const numbered = numberedHeadingLevel(line.trim());
    if (fence || line === "") close();
    // A table may follow its caption with no blank line between.
    if (TABLE_RULE.test(line) && lines.length > 1 && !TABLE_RULE.test(lines[1] ?? "")) {
      const header = lines.splice(-1);
      close();
      lines = header;
    }
    if (marks && title) addHeading(marks.length, title);
    else if (numbered) addHeading(numbered, line);
    else if (UNDERLINE.test(line) && lines.length === 1) addHeading(line[0] === "=" ? 1 : 2, lines.pop() ?? "");
    else if (line) lines.push(line);
  }
  close(fence ? "code" : "paragraph");
  return blocks;
}
