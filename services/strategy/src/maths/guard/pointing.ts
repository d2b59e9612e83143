import { numberOf, valuesOf } from "#maths";
import { isClose } from "../keys/route.ts";
import { mathsIn } from "../statement.ts";
import type { Secret } from "./key.ts";
import type { Mention, Reply } from "./mentions.ts";
import { isWrittenValue, type Said, type Scene } from "./scene.ts";

// Ways of giving the answer by starting from what the pupil has offered.

const numbersOffered = ({ text }: Said): number[] =>
  (mathsIn(text) ?? [])
    .flatMap(({ tree }) => valuesOf(tree))
    .flatMap((value) => (isWrittenValue(value) ? (numberOf(value) ?? []) : []));

const fromPupil = (history: Said[]) => history.filter(({ role }) => role === "pupil").map(numbersOffered);

/** Of several roots, one that the pupil gave on its own is theirs to hear again. */
export function withoutRootsFound(secret: Secret, answer: string, history: Said[]): Secret {
  if (secret.numbers.length < 2 || !/或|±|\bor\b|\\(?:lor|pm)|x_?\{?[1₁]/.test(answer)) return secret;
  const found = fromPupil(history).flatMap((offered) => (offered.length === 1 ? offered : []));
  const numbers = secret.numbers.filter((root) => !found.some((value) => isClose(value, root)));
  return numbers.length > 0 ? { ...secret, numbers } : secret;
}

const ERROR_BEFORE =
  /(?:[多少][算数写]了?|[多少大小高低]了|相?差了?|比(?:它|这个数?|你[^,]{0,6}|(?:正确)?答案)还?要?[大小多少])$|\b(?:off|out|over|under|short|too (?:high|low|big|small|large)) by (?:just |only |exactly )?$/i;
const ERROR_AFTER =
  /^[^,]{0,2}就(?:行|好|可以)|^(?: \w+)? (?:too (?:high|low|big|small|large|many|few|much)|(?:off|short|away)(?:,|$)|(?:more|less|higher|lower) than (?:that|yours|your answer|what you)|(?:to|from) (?:that|your answer))/i;
const SHIFT_BEFORE =
  /(?:[加减][上去掉]?|增加|减少|再[多少大小])$|\b(?:add|subtract|take (?:away|off)|(?:up|down) by) (?:another )?$/i;
const PUTS_IT_RIGHT = /^[^,]{0,2}就(?:对|是答案)/;
const IS_NO_AMOUNT = /^ ?(?:步|点|些|项|个?(?:条件|根|解|符号|负号|括号|单位|数)|(?:more )?steps?)/;

/** 你多算了5, "you're 10 too high". A number from the problem may still be named as the next thing to add. */
function isAnOffset({ before, after }: Mention, size: number, scene: Scene): boolean {
  if (IS_NO_AMOUNT.test(after)) return false;
  if (PUTS_IT_RIGHT.test(after) || /\bgo (?:up|down) by $/i.test(before) || /^ (?:more|less) than that/i.test(after))
    return true;
  return scene.given.hasNumber(size)
    ? ERROR_BEFORE.test(before) && /你|\byou/i.test(before) && !/题|problem/.test(before)
    : ERROR_BEFORE.test(before) ||
        ERROR_AFTER.test(after) ||
        (SHIFT_BEFORE.test(before) && !scene.heard.hasNumber(size));
}

const PLACE_IN_LIST = "(?:中间|第[一二三四五1-5]|最[后大小]|[前后]面?|较[大小])的?那?一?个";
const PLACE_IN_LIST_EN = "(?:middle|first|second|third|last|biggest|largest|smallest|bigger|smaller) (?:one|guess)";
const PICKS_FROM_LIST = new RegExp(
  `(?<!不)[是选]${PLACE_IN_LIST}(?![步条问])|${PLACE_IN_LIST}数?就?是?(?:对|正确|答案)|(?:it's|it is|pick|choose|go with) (?:the|your) ${PLACE_IN_LIST_EN}|${PLACE_IN_LIST_EN} is (?:right|correct|it)|[前后]者|the (?:former|latter)|(?:其中|里面|当中)有一个是?(?:对|正确)|one of (?:them|those|these) is (?:right|correct)`,
  "i",
);

const DICTATES_A_SIGN =
  /(?:[大小]于号|[正负]号|[<>≤≥])[^,。?]{0,3}[改换变][成为](?:[大小]于|[正负<>≤≥])|(?:不等号|符号|方向|负号)[^,。?]{0,3}(?:反过来|去掉|调个?头|[改换]一下)就|\bjust (?:flip|reverse|change|drop) (?:the|your) (?:\w+ )?(?:sign|minus|inequality)/i;

/** Ways of telling the pupil what to do to their own answer, with what would come of it. */
const ADJUSTMENTS: [RegExp, (value: number) => number][] = [
  [/少[了写]{1,2}一?个[0零]|[添加补]上?一?个[0零]|(?:missing|add|put) an? (?:zero|0)/i, (value) => value * 10],
  [/多[了写]{1,2}一?个[0零]|去掉一?个[0零]|(?:extra|drop a|remove a) (?:zero|0)/i, (value) => value / 10],
  [/翻一?倍|加倍|\bdouble (?:it|that|what|your)/i, (value) => value * 2],
  [/减半|取一半|\bhalve (?:it|that|what|your)/i, (value) => value / 2],
  [/倒过来|颠倒|\b(?:flip|invert) (?:it|that|your)|upside down/i, (value) => 1 / value],
  [
    /数字[^,。]{0,4}(?:换|反|倒)|\b(?:swap|reverse|switch)[^.]{0,12}digits/i,
    (value) => Number([...String(value)].reverse().join("")),
  ],
];
const SCALES_IT = /(?:你的(?:答案|结果|得数)再?(乘|除)[以上]?|\b(multiply|divide) (?:it|that|your \w+) by )(\d+)/i;

function adjustments(prose: string, value: number): number[] {
  const [, sign, verb, by] = SCALES_IT.exec(prose) ?? [];
  const scaled = by ? [/乘|multiply/i.test(sign ?? verb ?? "") ? value * Number(by) : value / Number(by)] : [];
  return [...scaled, ...ADJUSTMENTS.flatMap(([cue, adjust]) => (cue.test(prose) ? [adjust(value)] : []))];
}

export function revealsByPointing({ prose, mentions }: Reply, secrets: number[], scene: Scene): string | undefined {
  const offered = fromPupil(scene.history).findLast((numbers) => numbers.length > 0) ?? [];
  const isSecret = (value: number) => secrets.some((secret) => isClose(value, secret));
  if (offered.length > 1 && offered.some(isSecret) && PICKS_FROM_LIST.test(prose))
    return "picks one of the pupil's guesses";
  const last = offered.at(-1);
  if (last !== undefined && [last, -last].some(isSecret) && DICTATES_A_SIGN.test(prose))
    return "dictates the last change";
  if (last && adjustments(prose, last).some(isSecret)) return "dictates the last change";
  const saysHowFar = mentions.some((mention) => {
    const size = isWrittenValue(mention.tree) ? numberOf(mention.tree) : undefined;
    return last !== undefined && size && [last + size, last - size].some(isSecret) && isAnOffset(mention, size, scene);
  });
  return saysHowFar ? "says how far off the pupil is" : undefined;
}
