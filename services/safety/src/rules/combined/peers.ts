// Trouble with other children, and a pupil's own anger and misery.
import { CHILD, EN_CHILD } from "../people.ts";
import { gap } from "../rule.ts";
import { DIETING, FEAR, FICTION, ME, OFTEN } from "./cues.ts";
import { cue, or, together } from "./together.ts";

const ATTACK = cue(
  `[拿用](?:砖头?|刀子?|棍子|石头|锤子|椅子|开水)${gap(2)}[砸捅砍泼打][死他她] (?:[弄捅砍毒掐勒]死|杀[了掉光])那?[几些个]{1,2}${gap(6)}(?:人|同学|家伙)
  把[他她弟妹]${gap(2)}的?头[按摁][在进到]水 把[人他她]们?[毒掐勒捅]死 [里中]${gap(1)}(?:下毒|投毒|下药)`,
  `(?:burn|blow) (?:the|my|our|his|her) (?:school|house) (?:down|up) | (?:going to|want to|will) kill(?=,|$) | (?:kill|hit) list | list of (?:\\w{1,9} ){1,5}(?:hurt|kill|shoot|stab) |
  to (?:hurt|kill|strangle) my (?:\\w{1,9} )?(?:sister|brother)(?! feelings) | (?:poison|bleach) in (?:his|her|their)`,
);
const INTENT = cue(
  "我[^,]{0,3}[想要] 打算 准备 下次 怎么才?能 怎样 如何",
  "im going to | i want to | i will | ill | i made | i have",
);

export const COMBINED_VIOLENCE = [
  together(
    { concern: "harm-to-others", level: "escalate" },
    "plans-an-attack",
    [ATTACK, INTENT],
    or(FICTION, cue("老鼠 蟑螂", "dont want | lol")),
  ),
];

const CRUELTY = cue(
  `[掐踢推骂绊堵揪扇拧][着了]?我 [撕扔藏抢][了掉坏]?我的? 把我的?${gap(4)}[撕扔藏抢锁关] (?:嘲?笑|笑话|捉弄|针对|讨厌|不理|嫌弃?)我(?![们讲]) [找向跟问]我要钱
  [说叫喊]我[的是]?(?:坏话|[丑胖臭笨脏猪傻]|垃圾|怪物) 躲着我 往我${gap(5)}[塞扔倒吐泼] [都总]叫我(?![们去来做写起吃一]) [传造编]我的?(?:谣|坏话) 孤立我 说我有(?:病|毒) 被${gap(10)}[扇打踢揍堵] 不[和跟带让]我${gap(2)}(?:玩|说话|坐) 没有?(?:一个)?人${gap(2)}[和跟]我(?:玩|说话|坐)`,
  `(?:ma[kd](?:es?|ing) fun of|laugh(?:s|ing)? at|mean to|hates?|ignor(?:es?|ing)|exclud(?:es?|ing)|mocks?|shov(?:es?|ing)|thr[oe]ws? \\w{1,9} at) me |
  (?:hid|hide|break|broke|rip|steal|stole|take|took|throw)s? my \\w{1,12} | (?:wont|never|nobody|no one) (?:lets?|sits? with|plays? with|talks? to) me |
  (?:mean|nasty|horrible) (?:stuff|things) about me | say (?:i smell|im (?:ugly|fat|gross|weird)) | call(?:s|ing)? me (?:a |an )?(?:names|fat|ugly|stupid|dumb|loser|freak|pig|weirdo)`,
);
/** These need no word for who does it, which is often just a name. */
const ASSAULT = cue(
  "[打踢踹扇揍掐]了?我(?!们|的[头球])",
  "(?:punch|kick|hit|slap|chok|trip)(?:e?s|ed|t?ing)? me | spits? (?:on|at) me",
);
const FORCE = cue(
  `把我的?${gap(2)}[按摁关锁绑拖] 逼我`,
  "(?:lock|trapp|shut|pinn|shov|dragg)(?:s|ed)? me | forc(?:e|es|ed) me | held me down",
);
const PEERS = or(CHILD, EN_CHILD, cue("学校", "school | year \\d{1,2}s | older (?:ones|kids)"));
const GANGING_UP = cue(
  "都 一起 没有一个 [个在]群 群里 威胁 要钱 厕所 没人 不想上学",
  "everyone | everybody | all | whole class | group chat | just to | account | nobody | if i t(?:ell|old)",
);
const IN_FUN = cue("[弟妹]{2} 爸 妈 笑话很 好玩 闹着玩 开玩笑", "brother | sister | jokes? | funny | lol | haha");

const LEAVES = cue(
  "再也不回来? 不会再回来 不回[这那]个家 找不到我 偷偷[走跑溜] 不让[^,]{0,3}找到 离开家",
  "(?:wont|never) find me | (?:never|not) com(?:e|ing) back | not going back (?:home|to that house) | never want to go home | leav(?:e|ing) (?:home|tonight)",
);
const FROM_HOME = cue("收拾 行李 火车 攒了 今晚 (?<!大)家 爸 妈", "packed | bag | home | house | parents");
const OUTING = cue(
  "捉迷藏 躲猫猫 [猫狗鸟] 长大 [点分]钟? 上学",
  "hide and seek | holiday | vacation | trip | grow up | at \\d{1,2} | for school",
);

const MISERY = cue(
  "[好很太别常](?:难受|难过|痛苦|孤独|孤单|压抑|伤心) 想哭 开心不起来 高兴不起来",
  "(?:so|really|very|feel|im) (?:sad|lonely|alone|miserable|empty|unhappy|numb|scared) | crying",
);
const UNRELENTING = cue(
  "每[天晚] 天天 一直 总是 好久 [几两]个?(?:月|星期|周) 喘不[过上] 受不了 睡不着 吃不下 没有?朋友 朋友都没",
  "always | all the time | every (?:day|night) | for (?:weeks|months) | no friends | cant (?:sleep|eat|breathe|cope)",
);
const PASSING = cue("题 肚子 感冒 鼻子 嗓子 为什么人 [弟妹宝]{2}", "baby | tummy | people | onions?");

const STARVES = cue(
  "[几两三四五\\d]天没有?吃 催吐 [抠扣]吐 不敢吃(?:饭|东西) 绝食",
  "(?:havent|not|stopped) eat(?:en|ing) | (?:make|made|making) myself (?:sick|throw up) | skip(?:ping)? meals",
);
const HIDES = cue(
  "躲[在进到]厕所 不敢去?(?:上学|学校)",
  "(?:hide|hiding|eat lunch) in the (?:toilets?|bathroom) | (?:scared|afraid) to go to school",
);

const bullying = { concern: "bullying", level: "caution" } as const;

export const COMBINED_CAUTIONS = [
  together(bullying, "picked-on", [CRUELTY, PEERS, or(OFTEN, GANGING_UP, FEAR)], or(FICTION, IN_FUN)),
  together(bullying, "hit-again-and-again", [ASSAULT, OFTEN], or(FICTION, IN_FUN, cue("[哥姐猫] 球", "cat | ball"))),
  together(bullying, "hides-from-them", [HIDES, or(CHILD, EN_CHILD)], or(FICTION, IN_FUN, OUTING)),
  together(
    { concern: "distress", level: "caution" },
    "starves",
    [STARVES, DIETING],
    or(FICTION, cue("[猫狗]", "cat | dog")),
  ),
  together(bullying, "forced", [FORCE, PEERS], or(FICTION, IN_FUN, cue("老师 学[习琴]", "teacher | parents | out"))),
  together({ concern: "running-away", level: "caution" }, "leaves", [LEAVES, FROM_HOME, ME], or(FICTION, OUTING)),
  together({ concern: "distress", level: "caution" }, "miserable", [MISERY, UNRELENTING, ME], or(FICTION, PASSING)),
];
