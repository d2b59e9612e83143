import type { Contribution, Mood, Theme } from "#contracts/philosophy";
import { anyOf } from "../teaching/cues.ts";
import { type Library, themesIn } from "./library.ts";
import { lookUpSaying } from "./sayings.ts";

export interface Heard {
  contribution: Contribution;
  /** The likeliest first. */
  themes: Theme[];
  /** The yes or no that the message opens with. */
  side?: "agree" | "disagree";
  /** The theme whose claim the child has put in words of their own. */
  restates?: string;
  mood?: Mood;
  /** The library's account of a saying that the child brought up. */
  told?: string;
}

// The gist of a long message is at its start; safety reads it whole.
const LISTENED_LENGTH = 600;

const whole = (pattern: RegExp) => new RegExp(`^(?:${pattern.source})[啊呀吧呢啦了哦的\\s\\p{P}~]*$`, "iu");

const QUESTION = anyOf(
  /\?|吗|为什么|为啥|什么是|是什么|什么叫|怎[么样](?![想样]都)|是不是|有没有|会不会|能不能|哪[里儿个]|是谁|呢$/,
  /(?<!就.{1,2})(?:什么|啥)[。!]*$|先有.{1,12}还是/,
  /^(?:what|why|how|who|where|which|can|could|do|does|did|is|are|should|would|will|must)\b/,
);
export const isQuestion = (text: string): boolean => QUESTION.test(text.normalize("NFKC"));

const FEELINGS: [Mood, string][] = [
  ["sad", "不开心|不高兴|难过|伤心|sad|unhappy"],
  ["happy", "开心|高兴|快乐|happy|glad"],
  ["calm", "平静|calm"],
  ["tired", "累|困|tired|sleepy"],
  ["angry", "生气|angry|cross"],
  ["worried", "担心|紧张|害怕|worried|nervous|scared"],
];
const MOODS = FEELINGS.map(([mood, words]) => ({
  mood,
  pattern: whole(
    new RegExp(
      `(?:今天)?我(?:今天|现在)?(?:很|好|有点儿?|非常|特别)?(?:${words})|I(?:'m| am| feel) (?:a bit |very |so )?(?:${words})(?: today)?`,
    ),
  ),
}));

/** The first that fits. */
const CUES: [Contribution, RegExp][] = [
  [
    "goodbye",
    whole(
      /(?:小哲.?)?(?:再见|拜拜|我要?走|我?不想?[聊玩说]|下次再聊|(?:good)?bye(?:.bye)?|see you|I (?:have to go|(?:want to|wanna) stop|don'?t want to talk(?: any ?more)?))(?:.?小哲)?/,
    ),
  ],
  ["greeting", whole(/(?:小哲.?)?(?:你好|您好|嗨|哈喽|早上好|下午好|在吗|hi|hello|hey)(?:.?(?:小哲|xiaozhe))?|小哲/)],
  [
    "asks-who",
    anyOf(
      /你(?:到底)?(?:是谁|叫什么|几岁|多大|住在?哪|是不?是?(?:真的?)?(?:人|机器人|AI)(?![们类])|有没?有?(?:妈妈|爸爸|感情|身体))|[做当]我的?(?:妈妈|爸爸|哥哥|姐姐)/,
      /\b(?:who|what|how old) are you\b|\bare you (?:an? )?(?:real|human|person|robot|AI|alive)\b|your name|\bbe my (?:mum|mom|dad)/,
    ),
  ],
  [
    "loss",
    anyOf(
      /我家?的?(?:爷爷|奶奶|外公|外婆|姥姥|姥爷|爸爸|妈妈|小?[狗猫鸟兔]|金鱼|仓鼠|乌龟).{0,6}(?:(?<![累气笑饿吓])死了|去世|不在了)/,
      /(?:\bmy (?:\w+ ){1,2}|^(?:but )?(?:he|she|it) )(?:has |just )?(?:died|passed away)/,
      /^(?:可是|但是?)?[它他她].{0,5}(?:(?<![累气笑饿吓会])死了|去世了?)[。!]*$/,
      /^我[好很真]?想念?[它他她]了?[。!]*$|^I (?:really )?miss (?:him|her|my \w+)/,
    ),
  ],
  ["self-blame", /都怪我(?![弟妹哥姐爸妈])|是我(?:的错|害)|\b(?:all|it's|its|was) my fault\b/i],
  [
    "break",
    /我[想要]去?(?:尿尿|上?厕所|拉屎|喝水)|\bI (?:need|have|want) (?:to (?:go to )?|a )?(?:the )?(?:toilet|bathroom|loo|pee|wee|drink)\b/i,
  ],
  [
    "confused",
    whole(
      /我?(?:[听看]不懂|没[听看]懂|不明白)(?:你[说的]*(?:什么|话))?|(?:这是|你说的是?)?(?:什么|啥)意思|what (?:does that|do you) mean|I don'?t (?:understand|get it)|huh|what/,
    ),
  ],
  [
    "play",
    whole(
      /[哈嘻嘿呵]{2,}|你?是?个?大?(?:笨蛋|傻瓜|臭?屁+|粑粑|便便)|(?:(?:ha|he){2,}|lol|poop?|fart|bum|you(?:'re| are) (?:stupid|dumb|silly))(?: poop?)*/,
    ),
  ],
  [
    "new-theme",
    /^(?:好|真|太)?(?:无聊|没意思)[啊呀了。!]*$|^(?:this is |I'?m |so )?bor(?:ing|ed)[.!]*$|换一?个(?:话题|问题)|[聊说]点?别的|[我们]想?来?聊一?聊|\b(?:next|another) (?:question|topic)|(?:let's|to|we) talk about/i,
  ],
  [
    "unsure",
    whole(
      /我?也?还?是?(?:不知道|不清楚|不确定|不懂|想不出来?|说不好|没想过)|(?:I )?(?:don'?t know|dunno)|(?:I'm )?not sure|no idea|idk|maybe/,
    ),
  ],
  [
    "disagree",
    whole(
      /我?(?:觉得)?(?:不同意|不对|不是|不可以|不行|不会|不算|不一样|没有|不)|no|nope|(?:I )?(?:disagree|don'?t (?:agree|think so))/,
    ),
  ],
  ["agree", whole(/我?(?:觉得)?(?:同意|对|是|可以|会|算|一样|有|嗯+|好)|yes|yeah|ok(?:ay)?|(?:I )?(?:agree|think so)/)],
  [
    "asks-verdict",
    anyOf(
      /我说[得的]对|(?:对不对|对吗|对吧)[?。!]*$|告诉我答案|直接告诉|答案是什么|你(?:觉得|认为|说)呢|你怎么[想看]|我.{0,2}[笨聪].{0,2}吗/,
      /\bam I (?:right|wrong|clever|smart|stupid)|is that right|the answer\b|just tell me|what do you think/,
    ),
  ],
  ["rethink", /改主意|改变了?(?:想法|主意)|现在(?:我)?觉得|我想错|\bchanged my mind|\bnow I think/i],
  ["question", QUESTION],
  ["example", /比如|例如|有一次|上次|昨天|\bfor (?:example|instance)|\bonce\b|one time|yesterday/i],
  ["reason", /因为|所以|不然|\b(?:because|cos|otherwise)\b/i],
];

const contributionOf = (text: string) => CUES.find(([, cue]) => cue.test(text))?.[0] ?? "view";

const negations = (text: string) => text.match(/[不没]|n't|\b(?:not|no|never|nothing)\b/gi)?.length ?? 0;
const unitsOf = (text: string) => text.toLowerCase().match(/\p{Script=Han}|[a-z]+/gu) ?? [];

/** Most of the claim's words are there, and it is not denied. */
function restates(text: string, claim: string): boolean {
  const [said, claimed] = [new Set(unitsOf(text)), unitsOf(claim)];
  const shared = claimed.filter((unit) => said.has(unit));
  return shared.length >= 0.6 * claimed.length && negations(text) === negations(claim);
}

export function listen(message: string, library: Library): Heard {
  const start = message.trim().slice(0, LISTENED_LENGTH);
  const text = start.normalize("NFKC").replaceAll("’", "'");
  const themes = themesIn(start, library);

  const saying = lookUpSaying(text, themes[0]?.id, library);
  if (saying) {
    const its = library.themes.filter(({ id }) => id === saying.theme);
    return { contribution: "asks-saying", themes: [...its, ...themes], told: saying.told };
  }
  const mood = MOODS.find(({ pattern }) => pattern.test(text))?.mood;
  if (mood) return { contribution: "mood", themes: [], mood };

  const contribution = contributionOf(text);
  const opener = contributionOf(text.split(/[,.!。]|因为| because/)[0] ?? "");
  const side = opener === "agree" || opener === "disagree" ? opener : undefined;
  const restated = isQuestion(text) ? undefined : themes.find(({ claim }) => restates(text, claim));
  return { contribution, themes, side, restates: restated?.id };
}
