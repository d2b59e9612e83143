import { anyOf } from "../teaching/cues.ts";
import type { Library } from "./library.ts";

const SAYS =
  /说|曰|讲过|认为|写|名言|的话|是谁|\b(?:sa(?:y|ys|id|ying)|wr[io]te|thought|believed|quote|who (?:is|was))\b/i;
const ASKS_WHAT = /(?:说|讲)[过了]?些?(?:什么|啥)|是谁|(?:什么|哪些)名言|\bwhat did\b|\bwho (?:is|was)\b/i;
const ASKS_AUTHOR = /谁(?:说|讲|写)[的过]|\bwho (?:said|wrote)\b/i;
/** Someone unnamed, or unknown to the library, is made the source of a saying. */
const CITES = anyOf(
  /(?:哲学家|思想家|科学家|古人|名人|圣人|智者|先生).{0,8}(?:说|认为|讲过)|名言|子曰/,
  /(?<![我你他她它们妈爸爷奶哥姐弟妹师学友桌人没听才前次经也都还]|小哲)(?:曾经?说|说过)(?!过?[谎假])/,
  /(?:古希腊|古代|古时候).{0,8}(?:说|认为)|[德特斯拉罗尔克]认为/,
  /\b(?:philosophers?|thinkers?|scientists?|wise \w+|famous \w+)\b.{0,30}\b(?:sa(?:y|ys|id)|thought|believed?|wrote)\b/,
  /(?<!\b(?:you|I))\s(?:once|famously) (?:said|wrote)\b|\baccording to\b/,
);
// No list holds every thinker, so a name is also known by its shape and by the words around it.
const FOREIGN = "[德谟克利特斯拉罗尔巴门尼芝诺赫阿伊毕达哥柏图亚里士泰勒弗洛卡莱布茨培根蒙恩格维科奥古塞普卢梭休]";
const SOUNDS_LEARNED = [
  new RegExp(`${FOREIGN}{3}说|(?!哥哥)${FOREIGN}{2}(?:认为|主张|提出|告诉我们)`),
  /\b(?!Sometimes|Charles|Marcus)[A-Z][a-z]{3,}(?:us|[dlnt]es|ras) (?:sa(?:id|ys)|thought|wrote|asked|believed)\b/,
];
/** From a child this is probably a classmate, and needs no looking up. The tutor may not say it either way. */
const NAME_WITH_A_VIEW = [
  /(?<!\p{Script=Han})[王李张刘陈杨赵周吴朱程孔孟荀墨韩董陆胡梁冯顾苏](?![老阿叔奶爷小同师]).{1,2}?(?:说[,:“"]|认为|主张|提出)/u,
  /\b(?!(?:You|Who|What|Some|People|They|She|He|We|It|Mum|Mom|Dad|Gran\w*|\w+(?:one|body))\b)[A-Z][a-z]+ (?:(?:claimed|wrote|thought|said) that|argued|put it|believed|taught)\b/,
];
const fits = (patterns: RegExp[], text: string) => patterns.some((pattern) => pattern.test(text));
const cites = (text: string) => fits([CITES, ...SOUNDS_LEARNED], text);
// 老子 is also a rude way to say "I".
const NOT_A_NAME = /老子(?=[不就才要想是])/g;

/** Whether a text names someone famous or cites a saying. Only the library may do either. */
export const dropsAName = (text: string, { famous }: Library): boolean =>
  famous.test(text) || cites(text) || fits(NAME_WITH_A_VIEW, text);

/** What the library has on a saying that a child brings up: `told` is absent where it has nothing. */
export function lookUpSaying(
  message: string,
  themeId: string | undefined,
  { sayings, famous }: Library,
): { told?: string; theme?: string } | undefined {
  const text = message.replace(NOT_A_NAME, "");
  const isNamed = famous.test(text);
  const asksAuthor = ASKS_AUTHOR.test(text);
  const quoted = sayings.find(({ cues }) => cues.test(text));
  if (quoted && (isNamed || asksAuthor || cites(text))) return quoted;
  // A bare "谁说的" is a retort, not a question about a saying.
  if (!(isNamed && SAYS.test(text)) && !cites(text) && !(asksAuthor && text.length > 12)) return undefined;
  if (!ASKS_WHAT.test(text) || asksAuthor) return {};

  const theirs = sayings.filter(({ who }) => !isNamed || who.test(text));
  return theirs.find(({ theme }) => theme === themeId) ?? (isNamed ? theirs[0] : undefined) ?? {};
}
