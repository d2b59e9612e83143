const ANSWER_BOOK =
  /答案|教师用书|教师版|解析版|评分标准|answer[ _-]?(?:key|book|sheet)|\banswers\b|mark[ _-]scheme|teacher'?s?[ _-](?:book|edition|guide)/i;
const KEY_HEADING =
  /^(?:[^，。？?\n]{0,24}参考答案|[\s*【[（(\d一二三四五六七八九十、.]*(?:练习|习题|试题)?答案|answer key|answers|mark scheme)(?:[与及和](?:试题)?(?:解析|详解|提示|评分标准))?[\s*】\]）):：]*$/i;
const KEY_OPENING = /^\**(?:[【[](?:参考)?(?:答案|解析|详解|解答)[】\]]|(?:参考|正确)答案[:：])/;
const NEXT_QUESTION = /^\**(?:\d{1,3}\s*[.．、](?!\d)|例\s*\d|第.{1,3}题)/;

/** Such a document is for staff unless its teacher says otherwise. */
export const isAnswerBook = (title: string): boolean => ANSWER_BOOK.test(title);

/** Worksheets often end with their own key, under a line such as 参考答案. */
export const headsKey = (line: string): boolean => KEY_HEADING.test(line);

/** Question banks put each key straight after its question, from 【答案】 to the next number. */
export const isInKey = (line: string, wasInKey: boolean): boolean =>
  KEY_OPENING.test(line) || (wasInKey && !NEXT_QUESTION.test(line));
