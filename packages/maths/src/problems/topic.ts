const UNKNOWN = "(?<![a-z])[a-z](?![a-z])";
const equation = (shape: string) => new RegExp(`^(?=.*=)(?=.*(?:${shape}))`, "is");

/** The first cue that matches names the topic, so the more particular come first. */
const CUES = {
  proof: /求证|证明|说明理由|\bprove\b|\bshow that\b/i,
  integral: /积分|∫|\bint(?![a-z])|integra|antiderivative/i,
  limit: /极限|\blim(?![a-z])|\blimit of/i,
  vertex: /^(?=.*(?:最[大小]?值|顶点|minimum|maximum|vertex))(?=.*[a-z]\^[({]?2)(?!.*\^[({]?[3-9])/is,
  extremum: /^(?=.*(?:[最极][大小]?值|minimum|maximum))(?=.*(?:函数|function|[a-z]\)? ?[=+^]))/is,
  derivative: /导数|求导|导函数|切线的?(?:斜率|方程)|derivative|differentiate|d\/dx|f'\(/i,
  sequence: /数列|等差|等比|规律|\bsequence|\bseries\b|\bnth term/i,
  probability: /概率|可能性|probability|\bchance\b/i,
  counting: /[多几]少?种|搭配|排法|how many (?:different )?ways/i,
  statistics: /平均(?:数|分是|成绩|身高|体重|年龄)|中位数|众数|方差|\bmean of|\baverage of|\bmedian\b|variance/i,
  multiples: /公[因约倍]数|\b(?:lcm|gcd|gcf|hcf|(?:highest|greatest|lowest|least) common)\b/i,
  factorise: /因式分解|分解因式|\bfactor(?:i[sz]e)?\b(?! of)/i,
  logarithm: /对数|\b(?:log|lg|ln)(?![a-z])|\d\^[({]?[a-z]/i,
  trigonometry: /正弦|余弦|正切|\b(?:sin|cos|tan)(?:e|ine|gent)?(?![a-z])/,
  pythagoras: /勾股|斜边|hypotenuse|^(?=.*(?:直角三角形|Rt△|right.{0,8}triangle))(?=.*(?:[的边]长|length))(?!.*面积)/is,
  angles: /∠|内角|[顶底锐钝]角|度数|\bangles?\b/i,
  inequality: new RegExp(`不等式|inequality|^(?!.*=\\s*\\d.*[<>])(?=.*${UNKNOWN})(?=.*[<>≤≥])(?=.*(?:解|solve))`, "is"),
  system: /方程组|simultaneous|system of|[xy][^=]*=[^=]*[,;\n和且][^=]*[xy][^=]*[xy][^=]*=/i,
  simplify: /化简|展开(?![图后])|合并同类项|simplify|expand/i,
  substitute:
    /(?:当|已知|若).*[a-z].*=.*(?:的值|求 ?[a-z]\()|evaluate.*(?:when|for|at) [a-z] ?=|(?:when|if) [a-z] ?=/is,
  radical: equation(`[√⟦]\\(?[^=]{0,6}${UNKNOWN}|(?:/|\\}\\{)\\(?${UNKNOWN}`),
  quadratic: equation(`[a-z)]\\^[({]?2|${UNKNOWN}[^=]*\\)\\([^=]*${UNKNOWN}`),
  linear: equation(UNKNOWN),
  volume: /体积|容积|\bvolume\b/i,
  perimeter: /周长|perimeter|circumference/i,
  area: /^(?=.*(?:面积|\barea\b))(?=.*(?:形|圆|[长宽]是?\d|rectang|square|triang|circle|trapez))/is,
  intervals: /[从到].楼|楼.*层|锯[成了]|每隔|从[前后左右][面边往]?.?数|排队|敲.{1,2}下|fence posts|in (?:a|the) queue/i,
  percent: /%|百分之|[一二三四五六七八九\d]折|[一二三四五六七八九]成(?![绩员])|percent|discount/i,
  ratio: /\d ?: ?\d.*比|比.*\d ?: ?\d|比例|影[子长]|\bratio\b|proportion/is,
  work: /工程|单独[做修完]|合[作做]|加工.*零件|work(?:ing)? together/i,
  speed:
    /速度|每(?:小时|分钟?|秒)[行走跑飞]|[米里]\/[小时分秒]|相遇|追上|\bspeed\b|\bmph\b|km\/h|miles (?:per|an) hour/i,
  fractions:
    /^(?:计算|calculate|compute|work out|what is|evaluate)?[^\p{L}]*(?:\d\)?\/\(?\d|⅟)[^\p{L}]*(?:等于|是)?(?:多少|几)?[^\p{L}]*$/iu,
  arithmetic:
    /^(?:请?[计口]算|calculate|compute|work out|what is|evaluate)?[^\p{L}]*(?:等于|是)?(?:多少|几)?[^\p{L}]*$/iu,
  "fraction-of": /(?:\d\)?\/\(?\d|⅟)|分之|一半|\b(?:half|third|quarter|fifth)s? of/i,
  times: /倍|\btwice\b|times as|times (?:more|the)/i,
  compare:
    /比[^,.;。]{1,12}[多少高矮长短轻重大小贵]|一样多|同样多|相差|(?:more|fewer|less|older|younger|taller)\b[^.]{0,25}\bthan|how many more/i,
  groups: /平均|每|\beach\b|\bevery\b|\bper\b|equally/i,
  parts: /共|剩|还[有要]|原来|现在|altogether|\bin all\b|\btotal\b|\bleft\b|\bremain|\bnow\b/i,
} satisfies Record<string, RegExp>;

/** One operation on two whole numbers is a young child's sum, and no lesson in the order of operations. */
const SINGLE_OPERATIONS = {
  adding: /^[^\d(√-]*\d+ ?[-+] ?\d+[^\d!%]*$/,
  tables: /^[^\d(√-]*\d+ ?[×÷] ?\d+[^\d!%]*$/,
} satisfies Record<string, RegExp>;

const keysOf = <Key extends string>(table: Record<Key, RegExp>) => Object.keys(table) as Key[];

export type Topic = keyof typeof CUES | keyof typeof SINGLE_OPERATIONS | "general";
export const TOPICS: Topic[] = [...keysOf(CUES), ...keysOf(SINGLE_OPERATIONS), "general"];

// A statement says what kind it is early on, and the cues look ahead, which is costly on a very long one.
const CUE_LENGTH = 600;

/** Takes a statement as plain text. */
export function topicOf(statement: string): Topic {
  const opening = statement.slice(0, CUE_LENGTH);
  return keysOf(CUES).find((topic) => CUES[topic].test(opening)) ?? "general";
}

/** The topic by which a piece of arithmetic is best taught. */
export const kindOfArithmetic = (statement: string): Topic =>
  keysOf(SINGLE_OPERATIONS).find((kind) => SINGLE_OPERATIONS[kind].test(statement)) ?? "arithmetic";

/** The clause that the topic turns on, such as the one that says who has more. */
export function focusOf(topic: Topic, clauses: string[]): string | undefined {
  const turning = (["percent", "ratio", "fraction-of", "times", "compare", "groups"] as const).find(
    (one) => one === topic,
  );
  return turning && clauses.length > 1 ? clauses.find((clause) => CUES[turning].test(clause)) : undefined;
}
