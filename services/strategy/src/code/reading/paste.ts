import { indentOf } from "./tokens.ts";

export interface Block {
  tag: string;
  code: string;
}

interface Paste {
  /** In order. Code without a fence has no tag. */
  blocks: Block[];
  prose: string;
}

const FENCED = /(`{3,}|~{3,})(?:([\w+#]*)[ \t]*\n)?([\s\S]*?)(?:\1|$(?![\s\S]))/g;
const NAME = String.raw`[A-Za-z_][\w.]*`;
const STATEMENT = new RegExp(
  [
    String.raw`#\s?(?:include|define)\b`,
    String.raw`(?:import|package) [\w.*, ]+(?: as \w+)?;?$|from [\w.]+ import |using namespace`,
    String.raw`(?:def|class) \w+ ?(?:[(（:：{]|$)`,
    String.raw`(?:if|while|for|switch) ?[(（]|for \w+(?:, ?\w+)* in \S+(?:[(（\[].*)?[:：]?$|for \w+ in range`,
    String.raw`(?:if|elif|while) (?:not )?[\w.()\[\]]+ ?(?:[<>=!%+*/-]|[:：]$|(?:not )?in (?:\S+$|[(\["])|and |or )`,
    String.raw`(?:else|try|do|except\b.*|finally) ?[:：{]?$|else if\b|(?:break|continue|pass)[;；]?$`,
    String.raw`return(?: \S+(?: [^a-z ].*)?)?$|return \w+\(|[{}]`,
    String.raw`(?:public|private|static|const|unsigned|struct|void|int|long|float|double|char|bool|boolean|String|string)\b[\w\s<>\[\]*&,]*[(（=;；{]`,
    String.raw`(?:public )?class \w+$|(?:std::)?(?:cout|cin) ?[<>]`,
    String.raw`${NAME}(?:\[.*\])?(?:, ?${NAME}(?:\[.*\])?)* ?(?:[-+*/%]|//)?=[^=]`,
    `${NAME}[(（]`,
    "[A-Za-z_+*-][ -~]*[;{]$",
  ]
    .map((start) => `^(?:${start})`)
    .join("|"),
);
const STRINGS_AND_COMMENTS =
  /["“][^"”]*["”]?|['‘][^'’]*['’]|(?:#(?!\s?(?:include|define))|\/\/ ?(?=\p{Script=Han})|(?<=[;{}] *)\/\/|\/\*).*/gu;
const LONGEST_LINE = 400;

/** Whether a line is a statement, mistakes included, and no sentence that happens to start like one. */
export function isCodeLine(line: string): boolean {
  const bare = line
    .trim()
    .slice(0, LONGEST_LINE)
    .replace(STRINGS_AND_COMMENTS, (text) => (/^[#/]/.test(text) ? "" : '""'))
    .trim();
  return STATEMENT.test(bare) && !/\p{Script=Han}{3}|[?？。]$|(?:\b[a-z]{2,} ){5}/u.test(bare);
}

const isComment = (line: string) => /^\s*(?:#|\/\/|\/\*|@\w+$)/.test(line);
const TRACEBACK =
  /^(?:Traceback \(|Exception in thread|\S+:\d+(?::\d+)?: (?:error|warning|错误)|\s*File ".*", line \d+)/;
// "帮我看看：n = int(input())" and "print(n) 哪里错了？"
const LEAD_IN = /^([^"'#/=(]{2,200}?(?:[：，。？]|[:?] |\p{Script=Han}(?=[a-z#])))\s*([a-zA-Z#].*)$/u;
const TRAILER = /^(.*[);}])[ ，,]*((?:\p{Script=Han}|(?:why|what|is|how)\b)[^"'”)]*)$/iu;

/** Puts words that share a line with the code on a line of their own. */
function separate(line: string): string[] {
  if (line.length > 10 * LONGEST_LINE || isComment(line)) return [line];
  const [, before, rest = line] = (!isCodeLine(line) && LEAD_IN.exec(line)) || [];
  const [, code = rest, after] = (!/#|\/\//.test(rest) && TRAILER.exec(rest)) || [];
  return isCodeLine(code) ? [before, code, after].filter((part) => part !== undefined) : [line];
}

function withoutMargin(lines: string[]): string {
  const margin = Math.min(...lines.filter((line) => line.trim()).map((line) => indentOf(line).length));
  return lines
    .map((line) => line.slice(margin))
    .join("\n")
    .trimEnd();
}

/** Everything from the first statement to the last is code, since a faulty line need not look like any. */
function unfenced(text: string): Paste {
  const lines = text.split("\n").flatMap(separate);
  const traceback = lines.findIndex((line) => TRACEBACK.test(line));
  const candidates = traceback < 0 ? lines : lines.slice(0, traceback);
  let [first, last] = [candidates.findIndex(isCodeLine), candidates.findLastIndex(isCodeLine)];
  if (first < 0) return { blocks: [], prose: text };
  while (isComment(candidates[first - 1] ?? "")) first -= 1;
  while (/^[ \t]+\S|^[\])}]/.test(candidates[last + 1] ?? "")) last += 1;
  // "range(1, n) 是什么意思" mentions code, and is nothing to run.
  const isMention = first === last && !/print|cout|main/.test(candidates[first] ?? "");
  if (isMention) return { blocks: [], prose: text };
  return {
    blocks: [{ tag: "", code: withoutMargin(lines.slice(first, last + 1)) }],
    prose: [...lines.slice(0, first), ...lines.slice(last + 1)].join("\n").trim(),
  };
}

/** Fenced blocks exactly as written, so that their line numbers are the editor's, and the text around them. */
export function fencesIn(text: string): Paste {
  const blocks: Block[] = [];
  const prose = text.replace(/\r\n?/g, "\n").replace(FENCED, (_whole, _fence, tag = "", code: string) => {
    if (code.trim()) blocks.push({ tag: tag.toLowerCase(), code: withoutMargin(code.split("\n")) });
    return "\n";
  });
  return { blocks, prose: prose.trim() };
}

export interface Message {
  program?: Block;
  stdin?: string;
  prose: string;
}

const NOT_CODE = /^(?:stdin|input|stdout|output|console)$/;

/** Parts a pupil's message into their program, its input and their words. */
export function readMessage(text: string): Message {
  const fenced = fencesIn(text);
  const programs = fenced.blocks.filter(
    ({ tag, code }) =>
      !NOT_CODE.test(tag) && !TRACEBACK.test(code) && (/^(?:py|c|java)/.test(tag) || code.split("\n").some(isCodeLine)),
  );
  const { blocks, prose } = programs.length > 0 ? { blocks: programs, prose: fenced.prose } : unfenced(fenced.prose);
  return {
    program: blocks.toSorted((one, other) => other.code.length - one.code.length)[0],
    stdin: fenced.blocks.find(({ tag }) => tag === "stdin" || tag === "input")?.code,
    prose,
  };
}
