import type { Block } from "#documents";

const ANSWER_BOOK =
  /答案|教师用书|教师版|解析版|评分标准|answer[ _-]?(?:key|book|sheet)|\banswers\b|mark[ _-]scheme|teacher'?s?[ _-](?:book|edition|guide)/i;
const KEY_HEADING =
  /^(?:[^，。？?\n]{0,24}(?:参考答案|answerkey)|[【[（(\d一二三四五六七八九十、.]*(?:附录?[:：]?)?(?:练习|习题|试题|标准)?答案|answers|workedsolutions|markscheme)(?:[与及和]?(?:试题)?(?:解析|详解|提示|评分标准))?[】\]）):：]*$/;
// As in 参考答案（第一单元）, and not 参考答案见第 10 页.
const OPENS_KEY_HEADING =
  /^(?:参考答案(?![见在请:：])|(?:answers|solutions)to(?:the)?(?:exercise|problem))[^，。？?]{0,24}$/;
const KEY_MARK = /[【[](?:参考)?(?:答案|解析|详解|解答)[】\]]/;
// A long "Answer:" is more often a handbook's reply to a frequent question.
const KEY_OPENING = /^[\s*]*(?:(?:(?:参考|正确|标准)?答案|解析)\**[:：]|ans(?:wer)?\**:.{1,30}$)/i;
const KEY_IN_TABLE = /\|[\s*]*(?:(?:参考|正确)?答\s*案|answers?)[\s*]*\|/i;
const NEXT_QUESTION = /^\**(?:\d{1,3}\s*[.．、](?!\d)|例\s*\d|第.{1,3}题|q(?:uestion )?\d)/i;
const PART_OF_A_PAPER = /(?:选择|填空|判断|计算|解答|简答|应用)题|^第.{1,3}(?:部分|卷)|^(?:part|section)(?:\d+|[a-f])/;
// Below a worksheet's title, and above the 一、 and 二、 that its key repeats.
const KEY_LEVEL = 2;

export type Marked = Block & { isKey: boolean };

/** Such a document is for staff unless its teacher says otherwise. */
export const isAnswerBook = (title: string): boolean => ANSWER_BOOK.test(title);

const bare = (line: string) => line.replace(/[\s*#]/g, "").toLowerCase();

/** Worksheets often end with their own key, under a line such as 参考答案. */
const headsKey = (line: string) => [KEY_HEADING, OPENS_KEY_HEADING].some((pattern) => pattern.test(bare(line)));

/** A key's title is often a line like any other. This makes a heading of it. */
function* withKeyHeadings(blocks: Iterable<Block>): Generator<Block> {
  for (const block of blocks) {
    if (block.kind !== "paragraph") {
      yield block;
      continue;
    }
    let lines: string[] = [];
    for (const line of block.text.split("\n")) {
      if (!headsKey(line)) {
        lines.push(line);
        continue;
      }
      if (lines.length > 0) yield { ...block, text: lines.join("\n") };
      yield { ...block, kind: "heading", level: KEY_LEVEL, text: line };
      lines = [];
    }
    if (lines.length > 0) yield { ...block, text: lines.join("\n") };
  }
}

/**
 * Marks what stands under a key's heading. A key often sets its own headings as large as its title, so those that come
 * straight after the title, repeat an earlier heading or name a part of a paper do not end it.
 */
function* markSections(blocks: Iterable<Block>): Generator<Marked> {
  const earlier = new Set<string>();
  let key: { level: number; isEmpty: boolean } | undefined;
  for (const block of blocks) {
    if (block.kind !== "heading") {
      if (key) key.isEmpty = false;
      yield { ...block, isKey: key !== undefined };
      continue;
    }
    const title = bare(block.text);
    if (key?.isEmpty) key = { level: Math.min(key.level, block.level - 1), isEmpty: false };
    if (key && block.level <= key.level && !earlier.has(title) && !PART_OF_A_PAPER.test(title)) key = undefined;
    if (!key && headsKey(title)) key = { level: block.level, isEmpty: true };
    earlier.add(title);
    yield { ...block, isKey: key !== undefined };
  }
}

/** Question banks put each key straight after its question, from 【答案】 to the next number. */
function* markLines(blocks: Iterable<Marked>): Generator<Marked> {
  let isInKey = false;
  for (const block of blocks) {
    if (block.kind === "heading") isInKey = false;
    if (block.kind !== "paragraph" || block.isKey) {
      yield { ...block, isKey: block.isKey || isInKey || (block.kind === "table" && KEY_IN_TABLE.test(block.text)) };
      continue;
    }
    let lines: string[] = [];
    for (const line of block.text.split("\n").flatMap(partedAtKey)) {
      const opensKey = line.search(KEY_MARK) === 0 || KEY_OPENING.test(line);
      const isKey: boolean = opensKey || (isInKey && !NEXT_QUESTION.test(line));
      if (isKey !== isInKey) {
        yield { ...block, text: lines.join("\n"), isKey: isInKey };
        [lines, isInKey] = [[], isKey];
      }
      lines.push(line);
    }
    yield { ...block, text: lines.join("\n"), isKey: isInKey };
  }
}

function partedAtKey(line: string): string[] {
  const at = line.search(KEY_MARK);
  return at > 0 ? [line.slice(0, at).replace(/\*+$/, ""), line.slice(at)] : [line];
}

/** Says which blocks belong to an answer key, and parts a paragraph where one starts or ends inside it. */
export const markKeys = (blocks: Block[]): Iterable<Marked> => markLines(markSections(withKeyHeadings(blocks)));
