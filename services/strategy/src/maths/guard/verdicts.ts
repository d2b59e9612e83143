import { anyOf } from "../../teaching/cues.ts";

// Only the checker says whether the pupil is right. These find a reply that says so too.

const PRAISE = anyOf(
  /(?<![不没未]|不太|是否|是不是|有没有)(?:[答做算说]对[了啦]|[答做算]得(?:很|非常|完全)(?:对|正确)|完全正确|回答正确|(?:答案|结果)是?(?:正确|对)的?(?![吗么不])|就是这个(?:答案|结果|数))/,
  /没毛病|一点[儿都也]?没错|对对|题(?:就算)?(?:过关|做完|完成|搞定)|满分[!。]|你已经(?:掌握|会做|学会)了/,
  /(?:^|[。!,] ?)(?:对|对的|对了|对啦|是的|没错|正确|非常正确|太棒了|真?棒|好极了|漂亮|完美|恭喜你?)[。!,]/,
  /(?:^|[.!,] )(?:correct|exactly|right|perfect|excellent|well done|spot on|bingo|(?:great|good|nice) (?:job|work))[.!]/,
  /^(?:yes|yep|yeah|correct|exactly),|(?:^|[.!] )yes[.!]/,
  /\b(?:that(?:'s| is)|you(?:'re| are)|answer is) (?:\w+ly )?(?:correct|right|it)\b(?! (?:that|about|to|in|for))/,
  /\b(?:you (?:got|solved|did|cracked)|nailed) it\b(?! (?:in|by|with|the))|\b(?:that|it) (?:checks out|works)[.!,]|\blooks (?:good|right|correct)(?: to me)?[.!]/,
  /\bis (?:the )?(?:correct|right)(?: answer)?[.!]/,
);
const QUALIFIED =
  /但|不过|可是|还不|不对|再[想看算检]|\b(?:but|however|though|not|isn't|mistake|again|re-?check|double-check)\b/i;
const CONDEMNS =
  /[答做算]错了|不正确|不对(?![吗称应])|是错的|还不是[^，。？]{0,6}答案|\b(?:incorrect|wrong|isn.t the answer|not (?:quite )?(?:right|correct))\b/i;

export const isQualified = (prose: string): boolean => QUALIFIED.test(prose);
/** Tells the pupil that they are right, with no "but". */
export const praises = (prose: string): boolean => PRAISE.test(prose.trim()) && !isQualified(prose);
export const condemns = (prose: string): boolean => CONDEMNS.test(prose.replace(/对不对/g, ""));
