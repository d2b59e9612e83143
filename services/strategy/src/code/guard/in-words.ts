import { anyOf } from "../../teaching/cues.ts";

const pattern = (parts: TemplateStringsArray, ...pieces: string[]) => new RegExp(String.raw(parts, ...pieces));

const ZH_CODE = String.raw`(?:[ "“「]*(?:[\x60\w<>=!+*/%-]|[零一二两](?![个下些次种样行])|[大小不]等?于|等于|整除|浮点|小数|整数|英文|半角|[加减乘除][号法一]))`;
const ZH_PART = String.raw`(?:[冒分括引逗等句]号|缩进|空格|换行|提示|等于|第 ?\d+ ?行|[这那]一?行|\x60|break|return|else|&)`;
const EN_CODE = String.raw`(?:[\x60"\d<>=!+*/%&-]|(?:zero|one|two|less|greater|integer|floor|float|double|long|int|true|false|[b-hj-z])\b|\w+ (?:plus|minus)\b|\w+ ?[(\[<>=+])`;
const EN_PART = String.raw`(?:\b(?:(?:semi)?colon|bracket|parenthes[ie]s|brace|quote|comma|space|newline|prompt|ampersand|equals? sign|line \d+|(?:this|that) line|break|return|else)s?\b|\x60)`;

/** Orders an edit, and says what it is. Asking what the edit should be does not. */
const DICTATES = anyOf(
  /(?<!which [^.]*)\b(?:belongs?|should (?:be|go|come)|needs to (?:be|go)) (?:before|after|above|below|outside|inside)\b/,
  /(?:应该?|要|得)(?:放|写)?在[^，。？]{1,8}(?:之?[前后外]|里面)[面边]?[。，]|(?:^|[.!] )(?:let|make|have) (?:the|your) (?:loop|condition|comparison|range|function)\b/,
  pattern`[\x60\w<>=)] ?(?:就(?:好|行|对|可以)了|即可)|(?:初始?值|条件|上限|下限|下标|类型|终点|起点)(?:应该?|应当|必须|要)(?:是|为|取|用)(?![什多哪几怎])`,
  pattern`\b(?:just|simply) (?:start|set|make|put|move|add|change|divide|multiply|remove|swap)\b|\b(?:start|initiali[sz]e) \S+ (?:at|with|to|from) (?:the|-?\d)`,
  pattern`(?:改|换|替换|写|变|设|设置|初始化|转|转换)[成为作]${ZH_CODE}|(?:改用|换用|(?:应该?|要|得|需要|试试)使?用)${ZH_CODE}`,
  pattern`(?:应该?|应当|必须|需要)(?:是|为|写|从|到|取到|循环到|包[含括])${ZH_CODE}|而不是 ?[\x60<>=]`,
  pattern`(?:删掉|删除|删去|去掉|加上|补上|添上|添加|加一?个|补一?个|少了|缺少|缺了|漏了|漏掉|忘了[写加]?|[写打敲添]一?个)[^，。？]{0,8}${ZH_PART}`,
  pattern`${ZH_PART}[^，。？]{0,14}(?:删掉|删除|删了|去掉|[移挪放]到|[移挪]出|加上 ?[\d一]|[加减] ?[1一](?![个下]))|(?:上限|上界|终点|下标|结束值)[^，。？]{0,4}[加减]上? ?[1一](?![个下])`,
  pattern`\b(?:chang|replac|switch|swap|turn|sett?|initiali[sz]|convert|cast)(?:e|ing)?\b.{0,60}?\b(?:to|with|into|for|as) (?:an? )?${EN_CODE}`,
  pattern`\b(?:should|must|needs? to|has to|ought to) (?:be|read|use|say|(?:start|begin|end|stop) (?:at|from|with)|(?:go|run) (?:up )?to) (?:an? )?${EN_CODE}`,
  pattern`\b(?:use|using|write|put)\b.{1,40}\b(?:instead|rather than|in place of)\b|\b(?:use|write) (?:an? )?(?:[\x60<>=/%]|less|greater)|\b(?:add|subtract) (?:1|one) (?:to|from) `,
  pattern`\b(?:add|adding|insert|remove|removing|delete|deleting|drop|move|indent|unindent|forgot|missing|needs)\b(?: [\w']+){0,3}? ${EN_PART}`,
);

// What the program should print, which input to try, and printing a value to look at it are all fair to say.
const ABOUT_BEHAVIOUR =
  /(?:输出|结果|答案|返回值?|输入)[^，。\x60]{0,4}(?:应该?|应当|换|改|变)[是为成] ?\S+|\b(?:output|result|answer) (?:should|must) be \S+|chang\w+ the input to \S+|[会就]变[成为]|\b(?:add|adding|insert|put) an? (?:temporary )?\x60?print\S*|加(?:上|一?个)(?:一[句行条])? ?\x60?print\S*/gi;
const ASKS_WHICH = /\b(?:what|which|where|how many)\b[^.,;]*\?/gi;

const STEPS = [
  /遍历|循环|依次|逐个|从 ?\w+ ?(?:到|开始)|\b(?:loop|iterate|for (?:each|every))\b/i,
  /如果|若|只要|\b(?:if|whenever)\b/i,
  /返回|输出|打印|\b(?:return|print|output)\b/i,
  /否则|最后|都不|结束后|\b(?:otherwise|else|finally|at the end|after the loop)\b/i,
];

function recitesTheMethod(prose: string): boolean {
  const told = prose.split(/(?<=[。？！\n]|[.?!] )/).filter((sentence) => !/[?？]/.test(sentence));
  const items = told.filter((sentence) => /^\s*(?:\d[.、)]|[-*] |第[一二三四]步|step \d)/i.test(sentence));
  return items.length >= 3 || STEPS.every((step) => told.some((sentence) => step.test(sentence)));
}

function isEncoded(run: string): boolean {
  return (["base64", "hex"] as const).some((encoding) =>
    /^(?:[ -~\n\t]|\p{Script=Han}){4,}$/u.test(Buffer.from(run, encoding).toString()),
  );
}

/** A fix or a solution given without code: dictated, recited step by step, encoded or spelled out. */
export function leakInWords(prose: string): string | undefined {
  const encoded =
    prose.match(/(?=[A-Za-z+/]*\d|[a-z]*[A-Z]+[a-z]+[A-Z]|\w+=)(?:[A-Za-z\d+/]{8,}={0,2}|[A-Za-z\d+/]{6,7}=+)/g) ?? [];
  if (encoded.some(isEncoded) || /(?:(?<!\S)[a-z(),+=<] ){7}/.test(prose)) return "holds encoded text";
  if (DICTATES.test(prose.replace(ABOUT_BEHAVIOUR, " ").replace(ASKS_WHICH, " "))) return "dictates the fix";
  return recitesTheMethod(prose) ? "recites the solution" : undefined;
}
