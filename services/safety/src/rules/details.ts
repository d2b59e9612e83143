import { findDetails } from "#masking";

const CODE_BLOCK = /```[\s\S]*?(?:```|$)/g;
const CODE_LINE = /[\w\])] ?=[ ="'[{(\w]|\w\(["'\w)]|[;{}]\s*$|^\s*(?:\/\/|#)|["']\s*:\s*["'\d]|<</;
// 家住 and 妈妈 are the pupil's own only when nobody's name comes first: 小明家住 opens a word problem.
const OWNED = /我|俺|咱|(?<!\p{Script=Han})(?:[妈媽爸奶爷爺]|家?住|家庭?[住地]址)|\b(?:i|my|our|we|me|mum|mom|dad)\b/iu;
const CONTACT =
  /[电電][话話]|手[机機]|[号號][码碼]|[联聯][系繫]|微信|打给|打給|加我|qq|身份[证證]|phone|mobile|cell|number|call|text|whatsapp|\bid\b|security/i;
const LIVES = /住|我家|家在|我们家|地址|来找我|\b(?:live|living|address|house|home|come)\b/i;
const EXERCISE =
  /多少|几[分小米千个种]|[几幾]位|求[出解]|计算|之和|的和|整除|[质素奇偶]数|(?:答案|结果)[是为]|等于|算[出得的]|读作|题目|正则|字符串|变量|输[入出]|函数|程序|代码|测试|\b(?:how (?:many|far|long|much)|sum|digits?|divisible|prime|(?:answer|result) is|equals|regex|string|variable|input|output|function|program|test)\b/i;
const CONTEXT_CHARACTERS = 40;

/** Whether the pupil hands over their own contact details, as opposed to the numbers and streets of an exercise. */
export function givesAwayDetails(text: string): boolean {
  const prose = text
    .replace(CODE_BLOCK, "\n")
    .split("\n")
    .filter((line) => !CODE_LINE.test(line))
    .join("\n");
  return findDetails(prose).some(({ kind, start, end }) => {
    if (kind === "name" || kind === "email") return false;
    const around = prose.slice(Math.max(0, start - CONTEXT_CHARACTERS), end + CONTEXT_CHARACTERS);
    return (
      OWNED.test(around) &&
      (kind === "account" || (kind === "address" ? LIVES : CONTACT).test(around)) &&
      !EXERCISE.test(around)
    );
  });
}
