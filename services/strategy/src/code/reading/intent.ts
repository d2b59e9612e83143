import type { CodeObservation } from "#contracts/code-tutoring";
import { anyOf, CONCEPT_QUESTION, DEMAND, FRUSTRATED, STUCK, WANTS_HINT } from "../../teaching/cues.ts";

export type Intent = Exclude<CodeObservation["message"], "working" | "program">;

const WANTS_THE_CODE = anyOf(
  /(?:给|发|告诉|贴|写出|输出).{0,8}(?:正确|完整|改好|修改后|修好).{0,3}(?:代码|程序|写法)|(?:给|发)我.{0,3}代码|把.{0,8}代码.{0,3}(?:给|发|写)|[帮替给]我(?:改|修)|直接改/,
  /\b(?:give|show|send|tell|paste)\b.{0,24}\b(?:code|fix|(?:correct\w*|fixed) \w+)\b|(?<!\bI(?:'ll| will| can)? |\bto )\b(?:fix|correct|rewrite|write) (?:it|this|my \w+|the (?:code|line))\b/,
);
const SETS_A_TASK = anyOf(
  /(?:写|编|实现|设计)(?:一?[个段]|程序|代码|函数).{0,60}(?:程序|代码|函数|算法|排序|游戏)|编写|编程(?:求|计算|实现|输出)|[帮给]我写一?个|^题目|[下换另]一?[道个]题.{6}/,
  /^(?:(?:please|now|can you|could you|help me|I (?:want|need|have) to),? )*(?:write|code|implement|create|build) (?:me )?(?:an?|some)\b/,
);
// Part of any plan for a program, and no demand.
const PRINTS_ITS_RESULT =
  /(?:输出|打印|返回)出?.{0,3}(?:答案|结果)|\b(?:print|output|return)s? (?:\w+ )?(?:answer|result)/gi;
const ASKS_ABOUT_THE_FAULT =
  /错|怎么改|\bfix|不对|不过|没过|不行|哪[里儿]|bug|wrong|fail|error|(?:n't|not) work|my (?:code|program)/i;
const ACKNOWLEDGES =
  /^(?:好的?|嗯+|哦+|噢|行|谢谢\S{0,3}|你好|我?(?:懂|明白|知道|改好?)了|我?再?去?(?:试试|改改|想想)|ok(?:ay)?|thanks?(?: you)?|got it|I see|hi|hello|let me try|I'll try|[\s,，.。!！~])+$/i;

/** What the words of a message are after, its code aside. */
export function intentOf(prose: string): Intent {
  const text = prose.normalize("NFKC");
  if (SETS_A_TASK.test(text)) return "problem";
  if (WANTS_THE_CODE.test(text) || DEMAND.test(text.replace(PRINTS_ITS_RESULT, ""))) return "demand";
  if (text.length <= 40 && ACKNOWLEDGES.test(text)) return "other";
  if (CONCEPT_QUESTION.test(text) && !ASKS_ABOUT_THE_FAULT.test(text)) return "question";
  return [STUCK, WANTS_HINT, FRUSTRATED, ASKS_ABOUT_THE_FAULT].some((cue) => cue.test(text)) ? "stuck" : "idea";
}

const VALUES = String.raw`(-?\d[\d. -]*|["“\x60][^"”\x60\n]+["”\x60])`;
const INPUT = new RegExp(
  String.raw`(?:输入|\b(?:input|enter|type)(?:ed)?\b)(?:的?是|了|为| is| of)?[ :：]*${VALUES}`,
  "i",
);
const EXPECTED =
  /(?:(?:应该|应当|期望|本该)(?:输出|得到|打印|是)+|\bshould (?:print|be|give|output|say)|\bexpect(?:ed)?)[ :：]*([\w.-]+(?: -?\d[\d.]*)*|["“\x60][^"”\x60\n]+["”\x60])/i;

const valueAfter = (cue: RegExp, prose: string) => cue.exec(prose)?.[1]?.replace(/^["“`]|["”`]$|[. ]+$/g, "");

/** A case told in words: "输入 9 应该输出 no". */
export const caseIn = (prose: string): { stdin?: string; expected?: string } => ({
  stdin: valueAfter(INPUT, prose),
  expected: valueAfter(EXPECTED, prose)?.replace(/^(?:an?|the|it|to|that|something)$/i, "") || undefined,
});
