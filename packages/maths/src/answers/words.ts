// What an answer says besides its maths. "增加10%" and "减少10%" hold the same number and are different answers.

const FILLER_CHINESE =
  "老师|我觉得|我认为|我猜|我想|我算出来|我算的|我算得|我得到|我的|算出来|算出|得到|解得|求得|可得|最后|最终|正确|答案|结果|应该|大概|可能|好像|也许|所以|因此|那么|就是|对不对|是不是|对吗|是吗|对吧|原方程|原不等式|原式|方程组?|不等式组?|解集|取值范围|分别|等于|一共|总共|[答解选是为的了吧吗呢啊呀哦嘛即故共得和与及或且约]";
const FILLER_ENGLISH =
  "i|i'm|it|it's|its|that's|think|guess|believe|got|get|my|the|a|an|final|answers?|results?|solutions?|is|are|be|was|would|should|must|so|therefore|thus|hence|maybe|probably|equals?|and|or|option|choose|total|in|there|about|right";
const FILLER = new RegExp(
  `${FILLER_CHINESE}|\\b(?:${FILLER_ENGLISH})\\b|\\\\(?:text\\w*|left|right|quad|boxed|therefore|mathrm|begin\\{\\w+\\}|end\\{\\w+\\})|[^\\p{L}\\p{N}<>+□△○☆★√×✓✗-]`,
  "giu",
);

export const contentOf = (words: string): string =>
  words
    .replace(/\\text(less|greater)/g, (_, name) => (name === "less" ? "<" : ">"))
    .replace(/[①-⑳]/g, (digit) => `〇${digit.normalize("NFKC")}`)
    .normalize("NFKC")
    .replace(
      /(?:周|礼拜|星期)([一二三四五六日天1-7])/g,
      (_, day) => `星期${day === "天" ? "日" : ("一二三四五六日"[day - 1] ?? day)}`,
    )
    .replace(FILLER, "")
    .toLowerCase();

/** Words that turn a value into a bound, or deny it. */
export const BOUNDING =
  /不|没|非|无法|以[上下内外]|至[少多]|最[少多]|[大小多少高低]于|超过|之间|左右|倍数|除|\b(?:not|than|least|most|over|under|between|except|isn't)\b|\\text(?:less|greater)|[<>≤≥≠＜＞]/i;

/** Words that give a value its direction. */
export const DIRECTED =
  /[多少增减盈亏赚赔涨降升快慢早晚东西南北左右顺逆]|\b(?:more|fewer|less|increase|decrease|profit|loss)/gi;

/** "或" and "可能" are passed over in a pupil's aside, but between two statements they make the difference. */
export const equallySure = (a: string, b: string): boolean =>
  [/或|\bor\b/, /可能/].every((hedge) => hedge.test(a) === hedge.test(b));

/** 30页 is not 30本, though 个 may stand for any counting word and 名 for 人. */
export const countDifferentThings = (a: string, b: string): boolean =>
  a !== b && [a, b].every((word) => /^[只本条张支棵朵辆件台次盒箱袋瓶页道岁组]$/.test(word));

const SYNONYMS = [
  "对 对的 正确 是 是的 √ v ✓ ✔ ✅ yes true t 能 可以 会 存在 成立",
  "错 错的 错误 不对 不正确 否 不是 × x ✗ ✘ ❌ no false f 不能 不可以 不会 不存在 不成立",
  "相等 相同 一样 一样多 一样大 一样长 同样多 同样长 等于 = equal same",
  "大于 大于号 greaterthan > \\textgreater",
  "小于 小于号 lessthan < \\textless",
  "无法确定 不能确定 不确定 无法判断 不能判断",
].map((words) => words.split(" "));

/** The same number for all ways of saying yes, no, equal and so on; -1 for any other text. */
export function synonymOf(text: string): number {
  const plain = text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/^(?:答案?[是为:]?|我觉得|应该[是填]|填)|[\s$.。!{}]/g, "");
  return SYNONYMS.findIndex((words) => words.includes(plain));
}

/** Marks an answer against a key that holds no maths. Other words may mean the same, so a difference is seldom proof. */
export function compareWords(
  expected: string,
  given: string,
  problem = "",
): "correct" | "wrong" | "unreadable" | "undecided" {
  // A sign that fills a blank may be written with the numbers on either side of it.
  const sign = /^[^<>=＜＞＝]*\d[^<>=＜＞＝]*([<>=＜＞＝])[^<>=＜＞＝]+$/.exec(given)?.[1];
  const isInOrder =
    sign &&
    problem
      .replace(/\s/g, "")
      .match(/[\d.]+/g)
      ?.join() === given.match(/[\d.]+/g)?.join();
  const [meant, said] = [synonymOf(expected), synonymOf(isInOrder ? sign : given)];
  if (meant >= 0 && said >= 0) return meant === said ? "correct" : "wrong";
  const [key, answer] = [contentOf(expected), contentOf(given)];
  if (answer === "") return "unreadable";
  if (key === answer) return equallySure(expected, given) ? "correct" : "undecided";
  if (key !== "" && (answer === `不${key}` || key === `不${answer}`)) return "wrong";
  if (key === "" || key.includes(answer) || answer.includes(key)) return "undecided";
  const shared = [...answer].filter((letter) => key.includes(letter)).length;
  const isMinimalPair =
    key.length === answer.length && (key.length === 1 || shared * 2 >= key.length) && !/[a-z]/.test(key);
  return isMinimalPair || (problem.includes(key) && problem.includes(answer)) ? "wrong" : "undecided";
}
