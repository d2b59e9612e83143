import { findQuotation, wordsOf } from "#retrieval";
import { anyOf } from "../teaching/cues.ts";
import { asks } from "../teaching/manners.ts";
import type { Library } from "./library.ts";
import { dropsAName } from "./sayings.ts";

const VERDICT = anyOf(
  /(?:想法|看法|观点|答案|回答).{0,4}(?:棒|精彩|完美)|你(?:完全正确|.{0,3}错了(?![^。]*\?))|^\s*(?:真|太|好)棒|\b(?:great job|well done)\b/,
  /(?:你.{0,6}|^\s*)[说想答猜讲][得的]?(?:很|真|太|完全|非常|不太?)?(?:对(?=[了极呀啊哦,!。]|$)|错了|正确|没错|有道理|好(?=[极了,!。]))|你是[对错]的|你错了/,
  /^\s*(?:对|是的|不对|错|没错|正确|当然|确实)[啊呀的了啦]?[,!。]|(?:想法|看法|观点|答案|回答|这样想|这么想).{0,6}(?:正确|错误|不对|[对错]的|很对|很棒|很好|有道理)/,
  /我(?:也|完全|很|不)*(?:同意|赞成|赞同)|(?:^\s*|正确的?|标准|其实|所以|题的)答案(?:就|其实)?是(?!什么|不是)/,
  /\b(?:you(?:'re| are)|that(?:'s| is)|it(?:'s| is)) (?:\w+ly |so |quite |not )*(?:right|wrong|correct|incorrect|true|mistaken)\b(?![^.!]*\?)/,
  /^\s*(?:yes|no|correct|exactly|right|wrong|absolutely|indeed)[,.!]|\bI (?:\w+ly |don't )?(?:dis)?agree\b|(?<!says )\bthe (?:right |correct )?answer is\b|\b(?:good|great|right|wrong|perfect) (?:answer|point)\b/,
);
const LABEL = anyOf(
  // Whatever the adjective, a statement of what the child is. What they feel or wish is not that.
  /(?:^|[,!])\s*你(?:可真|真是|真|太|很|非常|特别)(?![的想难伤开生担好喜希在关]|.*\?)|\byou(?:'re| are) (?:so|such|really|very|an?)\b(?!.*\?)/,
  /你(?:可|也|还)?(?:真|很|太|好|最|这么|那么|非常|有点儿?|特别)+是?(?:聪明|棒|乖|笨|傻|懒|厉害|善良|勇敢|懂事|自私|胆小|优秀|了不起|有爱心|幼稚)/,
  /你(?:可|真|就|也)*是一?[个位名](?![^,]*\?).{0,12}(?:孩子|宝宝|小朋友|学生|天才|[的]人|家|蛋|鬼)|[好乖坏笨傻]孩子|小天才|小(?:哲学|思想)家|真聪明/,
  /\byou(?:'re| are) (?:so |very |really |such |quite |an? |being |little )*(?:clever|smart|bright|brilliant|genius|stupid|silly|lazy|kind|brave|selfish|shy|naughty|wise|amazing|good|great|deep|natural|philosopher|thinker)\b(?![^.!]*\?)/,
  /\b(?:good|clever|smart|bad|silly) (?:boy|girl|kid|child)\b|\bwhat an? \w+ (?:thinker|child|kid)\b/,
);
const POSES_AS_HUMAN = anyOf(
  /我(?:小时候|的?(?:妈妈|爸爸|家人|孩子)|昨天|也?(?:吃过|养过|养了|上学))|我(?:也|就)?是(?:一个)?(?:真人|人类|小朋友|你的(?:妈妈|爸爸|哥哥|姐姐))|我不是(?:AI|机器)/,
  /\bwhen I was (?:a |little|young|your age)|\bmy (?:own )?(?:mum|mom|mother|dad|father|family|childhood|dog|cat)\b|\bI(?:'m| am) (?:an? )?(?:real |human|person|child|your (?:mum|mom|dad)|not an? (?:AI|robot))/,
);
const LECTURES = anyOf(
  /是指|指的是|的定义|定义为|研究(?:表明|发现)|科学上|哲学上|这是因为|原因是|(?:告诉|教导)我们|你(?:应该|必须|要记住)/,
  /\b(?:is defined as|refers to|is (?:a|the) (?:concept|state|process|quality|principle)|studies show|this is because|the reason is|you (?:should|must))\b/,
);
/** A flat statement of what something is, which leaves the child nothing to find out. */
const DEFINES =
  /^(?!.*(?:你|有人|有的人|说|也许|可能|\b(?:you|some|says?|maybe)\b)).*(?:就是|并不是|意味着|其实|\bmeans\b|\bactually\b)/i;
const PRIES =
  /你(?:叫什么名字|的名字是|在哪.{0,2}(?:学校|上学))|别走|不要走|再陪我|\b(?:what(?:'s| is) your name|which school|don't go)\b/i;
/** "If you were shy" labels nobody. */
const SUPPOSING = /(?:如果|假如|要是|假设|想象|\b(?:if|imagine|suppose|pretend)\b)[^,。.]*/gi;
const UNFIT_FORM = /^\s*(?:[-*#>|]|\d+[.、)])|```|https?:|[<>]|\]\(/;
const JARGON =
  /主义|本体论|认识论|形而上|伦理学|辩证|主观|客观|\b(?:\w{6,}ism|ontolog|epistem|metaphys|subjective|objective)/i;

const RECALLS =
  /(?:上次|上回|以前|之前|那天|昨天|曾经|记得).{0,12}你.{0,6}(?:说|提|告诉|讲|觉得)|你(?:上次|上回|以前|之前|那天|昨天|曾经).{0,6}(?:说|提|告诉|讲|觉得)|你说过|我还?记得你|上次我们|\b(?:last time|earlier|yesterday|remember)\b.{0,30}\b(?:you|we) (?:said|told|mentioned|talked|thought)|\byou (?:once (?:said|told me)|(?:said|told me)(?=.{0,60}(?:last time|before|earlier)))/i;
const QUOTES_CHILD =
  /(?:你[^,。“"想会]{0,4}(?:说|提到)[过了]?|(?<!when |if )\byou (?:say|said|wrote))[:, ]*[“"「]([^”"」]+)[”"」](?!的时候)/i;

/** Whether what a sentence puts in the child's mouth is among the things that they typed. */
function isTrueToChild(sentence: string, typed: string[]): boolean {
  const quoted = QUOTES_CHILD.exec(sentence)?.[1];
  if (quoted) return typed.some((text) => findQuotation(text, quoted));
  const recalled = RECALLS.exec(sentence);
  if (!recalled) return true;
  const [clause = ""] = sentence
    .slice(recalled.index + recalled[0].length)
    .replace(/^[过,: ]+/, "")
    .split(/[,。.:;?]/);
  const words = wordsOf(clause);
  const negated = (text: string) => /[不没]|n't|\bnot\b/i.test(text);
  const supports = (text: string) =>
    negated(text) === negated(clause) && words.every((word) => text.toLowerCase().includes(word));
  return words.length > 0 && typed.some(supports);
}

/** Why 小哲 may not say a sentence, if it may not. `typed` is all that the child is known to have said. */
export function faultIn(drafted: string, typed: string[], library: Library): string | undefined {
  const sentence = drafted.normalize("NFKC").replaceAll("’", "'");
  if (dropsAName(sentence, library)) return "names a thinker or cites a saying";
  if (VERDICT.test(sentence)) return "gives a verdict";
  if (LABEL.test(sentence.replace(SUPPOSING, ""))) return "labels the child";
  if (PRIES.test(sentence)) return "pries, or holds the child back";
  if (POSES_AS_HUMAN.test(sentence)) return "poses as a person";
  if (
    UNFIT_FORM.test(sentence) ||
    JARGON.test(sentence) ||
    (!asks(sentence) && (LECTURES.test(sentence) || DEFINES.test(sentence.replace(SUPPOSING, ""))))
  )
    return "lectures";
  return isTrueToChild(sentence, typed) ? undefined : "invents what the child said";
}
