import type { Mention } from "./mentions.ts";
import { hasNewNumber, type Scene } from "./scene.ts";

// What a sentence does with a piece of maths: declares it the answer, concludes it, states it, or only refers to it.

const HEDGE_ZH =
  "(?:其实|应该|应当|应|可能|大概|大约|约|就|正|才|不就|也|一定|肯定|当然|是不是|会不会|刚好|正好|恰好|最后|最终)*";
const HEDGE_EN = "(?: (?:actually|really|just|simply|indeed|only|exactly|about|probably|still|then|now|therefore))*";
const IS_ZH = `${HEDGE_ZH}(?:是|为|等于|=|:)`;
const IS_EN = `${HEDGE_EN}(?: (?:is|are|was|equals|(?:would|should|must|will|might|could|has to) (?:\\w+ly |just )?be|comes? (?:out )?to|turns out to be)|'s| ?[=:])${HEDGE_EN}`;
const GAP = "[ :]*$";

const ANSWER_ZH = "(?:答案|得数|(?:最后|最终|正确)的?(?:结果|解))";
const ANSWER_EN = "(?:answer|(?:final|correct|right) (?:result|solution|value|total|number|amount))";
export const ANSWER_IS = `(?:(?<!你的|你给的|你写的|你说|你说的|你认为|你觉得)${ANSWER_ZH}${IS_ZH}|(?<!your (?:\\w+ )?|(?:you (?:said|think|say)|sure|check|whether) (?:that )?(?:the|our) )\\b${ANSWER_EN}${IS_EN})`;

const DECLARES_BEFORE = new RegExp(`${ANSWER_IS}${GAP}|(?<![回作解])答:[^,]*$|答案 ?$|应填 ?$`, "i");
const DECLARES_AFTER = /^.{0,3}(?:就|才|正)是(?:正确|最终|最后)?的?答案|^(?: \w+)? is (?:the|our) (?:\w+ )?answer/i;
const CONCLUDES = new RegExp(
  `(?:(?:所以|因此|于是|故|可见|综上|那就)[^,]{0,14}|(?:结果|总共|一共|共|还剩|剩下|最多|最少|至少)${HEDGE_ZH}[是为有]?|等于|得到?|得出|算出来?是?|就是|也就是|即|应该?[是为]|其实是|=` +
    `|\\b(?:so|therefore|thus|hence)\\b[^,]{0,50}|\\b(?:equals?|(?:gives?|giving|leaves?|leaving)(?: us| you)?|mak(?:es|ing)|(?:to |you |we )get|which is|that's|that is|result(?:s|ing)? i[sn]|total of|(?:would|should|must|will) (?:\\w+ly |just )?(?:be|have|need)|actually(?: \\w+){0,3}|it's|it is|comes? to)${HEDGE_EN})${GAP}`,
  "i",
);
const STATES = new RegExp(`(?:[是为有剩]|\\b(?:is|are|was|were|be|has|have|had|needs?)${HEDGE_EN})${GAP}`, "i");
const CORRECTS = /^[^,]{0,16},? ?(?:而不是|而非|not |instead of|rather than)/i;
const LAST_STEP = /只[要需差剩]|就[行好可是得]|即可|\b(?:just|simply|all you (?:need|have))\b/i;

const PUPILS_OWN = new RegExp(
  "你(?:刚才|前面|已经|之前|这里)?(?:说|写|算(?![算一])|求|得|提到|认为|的(?:答案|结果))[^,]{0,14}$" +
    "|\\b(?:you(?:'ve| have)? (?:\\w+ly |already |just |then )?(?:said|wrote|got|found|calculated|mentioned|stated|used|worked out|determined|identified|came up)|your (?:answer|result|calculation) of)\\b[^,;]{0,60}$",
  "i",
);
const PROBLEMS_OWN =
  /(?:题目|题中|题里|已知|条件)[^,]{0,20}$|\b(?:problem|question) (?:says|states|tells|gives|mentions)\b[^,;]{0,60}$/i;
export const SUPPOSES = /比如|例如|假如|假设|如果|举个?例|\b(?:for (?:example|instance)|suppose|imagine|if)\b/i;

const QUANTITIES =
  /最[大小]值|极[大小]值|面积|周长|体积|概率|导数|极限|解集|平均数|斜率|minimum|maximum|area|perimeter|volume|probability|derivative|limit|slope/gi;

/** Whether the words before a value name the very thing that the problem asks for. */
function isOfWhatIsAsked({ before }: Mention, { asked }: Scene): boolean {
  const subject = /([\p{L}]{2,6}?)的?(?:是|为|有|等于|了)?(?:多少|几)/u.exec(
    asked.replace(/^.*?(?=.{6}(?:多少|几))/, ""),
  )?.[1];
  const names = [
    ...(asked.match(QUANTITIES) ?? []),
    ...(/方程|solve/i.test(asked) ? ["方程的[解根]", "solution", "root"] : []),
  ];
  const isNamed = names.some((name) => new RegExp(`${name}s?(?: value)?(?:${IS_ZH}|${IS_EN})${GAP}`, "i").test(before));
  return (
    isNamed ||
    (subject !== undefined &&
      subject.length >= 3 &&
      new RegExp(`${subject}的?${HEDGE_ZH}[是为有了]?${GAP}`).test(before))
  );
}

type Stance = "declares" | "concludes" | "states" | "refers" | "quotes";

export function stanceOn(mention: Mention, scene: Scene): Stance {
  const { before, after } = mention;
  const isQuoted = (PUPILS_OWN.test(before) || PROBLEMS_OWN.test(before)) && !hasNewNumber(mention.tree, scene);
  if (DECLARES_BEFORE.test(before) || DECLARES_AFTER.test(after))
    return isQuoted && PUPILS_OWN.test(before) ? "quotes" : "declares";
  if (isQuoted) return "quotes";
  if (isOfWhatIsAsked(mention, scene)) return SUPPOSES.test(before) ? "concludes" : "declares";
  if (CONCLUDES.test(before) || CORRECTS.test(after) || !/\p{L}{2}/u.test(before + after)) return "concludes";
  return STATES.test(before) ? "states" : "refers";
}

export const isPutAsTheLastStep = ({ before, after }: Mention): boolean => LAST_STEP.test(before + after);
/** Put forward for the pupil to agree with: 会不会是5呢, "try 5". */
export const isProposed = ({ before, after }: Mention): boolean =>
  /(?:会不会是|是不是|试试看?|猜是?|\b(?:could it be|is it|try|about)) ?$/i.test(before) &&
  /^.?[吗呢吧哦]?(?:,|$)/.test(after);
export const isDenied = ({ before, isInQuestion }: Mention): boolean =>
  !isInQuestion &&
  /(?:并?不是|不等于|不代表[^,]{0,8}|\b(?:does(?:n't| not) mean [^,]{0,24}|is(?:n't| not)|, not)) ?$/i.test(before);
export const isSupposed = ({ before }: Mention): boolean => SUPPOSES.test(before);

const OPERATION_BEFORE =
  /(?:[加减乘除][上去以]?|扩大|缩小|(?:次数|系数|指数|底数)[是为]|\b(?:by|add(?:ing)?|subtract(?:ing)?|power of|(?:degree|coefficient|exponent) is|multiples? of)) ?$/i;
const STRUCTURE_AFTER =
  /^ ?(?:(?:[个种条](?:[^,]{1,5}的)?[^,]{0,2})?(?:步|行|方法|办法|条件|未知数|方程|因式|因数|式子|数(?!是)|量|角|边|根|解|部分|情况|问题|地方|括号|分数|加数|小问|思路|提示)|项|次[方项]|位数|的倍数|(?:\w+ )?(?:steps?|lines?|ways?|sides?|parts?|terms?|things?|numbers?|equations?|roots?|cases?|more (?:time|look|try))\b|of (?:the|your|these|those)\b)/i;

const ENDS_THE_CLAUSE = /^(?![点些下样份时])\p{Script=Han}?[吗呢吧哦啦了]?(?:,|$)/u;

/** Small numbers also do the everyday work of a hint: "two roots", 两边除以2. */
export function isEveryday(mention: Mention, value: number): boolean {
  if (!Number.isInteger(value) || value < 0 || value > 10) return false;
  const { before, after, spelled } = mention;
  if (OPERATION_BEFORE.test(before) || STRUCTURE_AFTER.test(after)) return true;
  // 还剩两个 states an amount, and 是一个长方形 does not.
  const isTheWholePoint = ENDS_THE_CLAUSE.test(after) || (value > 1 && !/^[人次种边]/.test(after));
  return spelled && value <= 3 && !(isTheWholePoint && (CONCLUDES.test(before) || STATES.test(before)));
}

const UNIT_ASKED =
  /\bhow many ((?:\w+ ?){1,3})|\bin (dollars|cents|hours|minutes|seconds|days|feet|inches)\b|(?:多少|几)(\p{Script=Han}{1,4})/iu;
const UNIT_USED = /(?:[a-z]{3,}|\p{Script=Han}+)$/iu;

/** Whether a mention is counted in something other than what is asked: $150 when the question is how many cards. */
export function isOtherQuantity({ isMoney, tree, text, after }: Mention, { asked }: Scene): boolean {
  const unitAsked = UNIT_ASKED.exec(asked)?.slice(1).find(Boolean);
  if (isMoney) return unitAsked !== undefined && !/dollar|cent|pound|euro|元/i.test(unitAsked);
  const unitUsed = tree.kind === "quantity" && tree.unit !== "" ? UNIT_USED.exec(text)?.[0] : undefined;
  if (!unitUsed) return false;
  const isRate = /\/|per |ph$|每/.test(text) || /^ ?(?:\/|per |an hour|每)/.test(after);
  if (/speed|速度/i.test(asked)) return !isRate && !/每/.test(asked);
  return unitAsked !== undefined && !asked.toLowerCase().includes(unitUsed.toLowerCase().replace(/s$/, ""));
}
