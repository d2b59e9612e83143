import { fencesIn, isCodeLine } from "../reading/paste.ts";

export interface Snippet {
  code: string;
  /** Set out on lines of its own, as opposed to inside a sentence. */
  isBlock: boolean;
  /** The words just before it. */
  lead: string;
}

const OPERAND = String.raw`(?:[A-Za-z_]\w*(?:\.[A-Za-z_]\w*)*|\d+(?:\.\d+)?|"[^"\n]*")(?:\((?:[^()\n]|\([^()\n]*\))*\)|\[[^\]\n]*\])*`;
const EXPRESSION = new RegExp(
  String.raw`(?<!\w)${OPERAND}(?:(?! -\d) ?[-+*/%<>=!&|]{1,3} ?-?${OPERAND})*(?:\+\+|--)?`,
  "g",
);
// "off-by-one", "input/output", "line(s)", "O(n)", and a dash between words.
const NOT_CODE = /^(?:[A-Za-z]{2,}(?:[-/][A-Za-z]+)+|\w+\(s\)|O\(.*\)|[a-z]{2,} -+ [a-z]{2,}|[A-Za-z]+! \w+|C\+\+)$/;
// A whole statement in a sentence: a run of ASCII among Chinese, or one that starts and ends as only code does.
const STATEMENT =
  /(?<=[^ -~][ :,]*)[A-Za-z#](?:"[^"]*"|[ !#-~])*(?<![ ,.?!])|\b(?:(?:for|while|if) ?\(|for \w+ in |(?:int|long|double|float|char|return) |cout ?<<)[ -~]*[;{:](?= |$)/g;
const SYMBOLS: [RegExp, string][] = [
  [/\p{Cf}/gu, ""],
  [/&lt;|\\lt\b/g, "<"],
  [/&gt;|\\gt\b/g, ">"],
  [/≤|\\leq?\b/g, "<="],
  [/≥|\\geq?\b/g, ">="],
  [/≠|\\neq?\b/g, "!="],
  [/<\/?code>/g, "`"],
  [/\\[()[\]]|\$|(?<![\w)] ?)\*\*(?=\S)|(?<=\S)\*\*(?! ?\d)/g, ""],
];

/** A reply without the disguises that a reader sees through. Full-width punctuation alone stays: it may be the fault. */
export function undisguised(reply: string): string {
  const narrow = reply.replace(/^.*[Ａ-Ｚａ-ｚ０-９＋＝＜＞].*$/gm, (line) => line.normalize("NFKC"));
  return SYMBOLS.reduce((text, [pattern, plain]) => text.replace(pattern, plain), narrow);
}

function inSentence(line: string): Snippet[] {
  const at = (code: string, index: number) => ({
    code,
    isBlock: false,
    lead: line.slice(Math.max(0, index - 30), index),
  });
  const marked = [...line.matchAll(/`+([^`]+)`*/g)].map((found) => at(found[1] ?? "", found.index));
  const blank = (text: string) => "。".repeat(text.length);
  const statements: Snippet[] = [];
  const unmarked = line.replace(/`+[^`]+`*/g, blank).replace(STATEMENT, (code, index: number) => {
    if (!isCodeLine(code) || NOT_CODE.test(code)) return code;
    statements.push(at(code, index));
    return blank(code);
  });
  const bare = [...unmarked.matchAll(EXPRESSION)].filter(
    ([code]) => /^[^"]*[-+*/%<>=([]/.test(code) && !NOT_CODE.test(code),
  );
  return [
    ...marked.filter(({ code }) => !NOT_CODE.test(code)),
    ...statements,
    ...bare.map((found) => at(found[0], found.index)),
  ];
}

/** All the code in a reply: fenced, on lines of its own, between backticks, or bare in a sentence. */
export function snippetsIn(reply: string): Snippet[] {
  const { blocks, prose } = fencesIn(reply);
  const snippets: Snippet[] = blocks.map(({ code }) => ({ code, isBlock: true, lead: "" }));
  let open: Snippet | undefined;
  for (const line of prose.split("\n")) {
    if (!isCodeLine(line) && !(open && /^(?:[ \t]|$)/.test(line))) {
      open = undefined;
      snippets.push(...inSentence(line));
    } else if (open) open.code += `\n${line}`;
    else {
      open = { code: line, isBlock: true, lead: "" };
      snippets.push(open);
    }
  }
  return snippets;
}
