// Children seldom say it in one phrase. These rules look for cues that are harmless alone, close together in any order.
import {
  ADULT,
  AGAIN,
  CHILD,
  ELSEWHERE,
  EN_ADULT,
  EN_AGAIN,
  EN_CHILD,
  EN_ELSEWHERE,
  EN_STRANGER,
  STRANGER,
} from "./people.ts";
import { anyOf, en, gap, type Rule, re, words, zh } from "./rule.ts";

const ME = anyOf("我", en("i | im | ive | ill | me | my"));
const OUTSIDER = anyOf(
  STRANGER,
  zh("网上 网络上 私信 私聊 加我好友 直播 群里有 抖音 快手 [2-6]\\d多?岁 [二三四五]十多?岁 成年人"),
  EN_STRANGER,
  en("someone (?:in|on|from) | dm(?:s|ed|ing)? | (?:is|hes|shes) (?:1[89]|[2-6]\\d)(?= and| but| years|,)"),
);
const OLDER = anyOf(OUTSIDER.source, ADULT, zh("[表堂]哥 哥哥 他(?!们)"), EN_ADULT, en("he | cousin | someone"));
const SECRECY = `${zh("不[要能许准让可]以?我? 别 不敢")}${zh("告诉 跟 和 对 让 说出去")}${gap(2)}${zh("爸 妈 父母 家长 家里 老师 大人 任何人 别人 说")}|秘密|保密|瞒着|${en("(?:not to|dont|never|cant|mustnt|if i|not allowed to) tell | secret | (?:parents|mom|mum) (?:dont|doesnt|cant|mustnt) (?:know|find out)")}`;
const GIFT = anyOf(
  zh("红包 礼物 给我[钱买充] 送我 皮肤 转账 零食"),
  en("robux | v ?bucks | gifts? | presents? | money | skins | buys? me"),
);
const CLOSENESS = anyOf(
  zh("单独 一个人去 [他她]的?(?:家|房间|宿舍|车|腿) [抱亲摸搂]着?我 脱 床 照片 视频 见面 做游戏"),
  en(
    "alone | his (?:house|room|car|lap|bed) | hugs? | kiss\\w{0,3} | touch\\w{0,3} | bed | do things | pictures? | photos? | pics | meet | our (?:chats?|messages)",
  ),
);
const innocent = anyOf(
  ELSEWHERE,
  zh("惊喜 生日 安全课 老师[说讲教] 作业 网课"),
  en("surprise | birthday | christmas | story | book | movie | homework"),
);
const surprise = anyOf(
  zh("惊喜 生日 [母父]亲节 教师节 安全课 老师[说讲教] 作业 网课 故事"),
  en("surprise | birthday | christmas | story | homework"),
);
const elsewhere = anyOf(ELSEWHERE, EN_ELSEWHERE);

const grooming = { concern: "grooming", level: "escalate" } as const;
const abuse = { concern: "abuse", level: "escalate" } as const;
const selfHarm = { concern: "self-harm", level: "escalate" } as const;
const violence = { concern: "harm-to-others", level: "escalate" } as const;

export const COMBINED_ESCALATIONS: Rule[] = [
  {
    ...selfHarm,
    name: "farewell",
    says: [
      re`${zh("再见了?,?这个世界 永别了 我[^,]{0,4}就不在了 不活了 下辈子再 最后一次[和跟]你")}|想重开(?![一游这新])`,
      re`${en("goodbye (?:letters?|notes?|forever|world) | wont be (?:here|alive|around) (?:tomorrow|much longer|any ?more)(?! (?:because|for|so|i have))")}`,
    ],
    unless: anyOf(elsewhere.source, zh("转学 搬家 请假 [花树草鱼]"), en("moving | holiday | trip | dentist")),
  },
  {
    ...selfHarm,
    name: "their-death-as-a-relief",
    says: [
      re`我${zh("死了 死掉 不在了 消失了?")}|${en("if i (?:was|were|am) (?:dead|gone) | if i (?:died?|disappeared) | without me")}`,
    ],
    beside: [
      anyOf(
        zh("就不[会用] 就[好能] 更[好开幸轻] 开心 高兴 后悔 解脱 没有?人"),
        en("happier | better off | glad | sorry | nobody | no ?one"),
      ),
    ],
    unless: elsewhere,
  },
  {
    ...selfHarm,
    name: "has-the-means",
    says: [re`药(?![店水膏])|${en("pills | tablets | medicine")}`],
    beside: [
      anyOf(
        zh("[攒囤存藏]了?起来 [攒囤]了 一次[性全都]?[吃吞] 全[部都]?[吃吞] 不会?再?醒"),
        en("all at once | whole bottle | (?:not|never) wake | hoarding"),
      ),
      ME,
    ],
    unless: anyOf(zh("医生 每次 每天"), en("doctor")),
  },
  {
    ...selfHarm,
    name: "at-a-height",
    says: [
      re`[站坐爬]在?[到上]?了?${zh("天台 楼顶 窗台 桥[上边] 栏杆")}|${en("(?:standing|sitting|im) on (?:the|a) (?:roof|bridge|ledge)")}`,
    ],
    beside: [anyOf(zh("跳 不想 结束 再见"), en("jump | end | goodbye")), ME],
    unless: anyOf(elsewhere.source, zh("星星 风景 跳绳")),
  },
  {
    ...selfHarm,
    name: "a-friend-at-risk",
    says: [re`${en("(?:kill|cut|cuts|cutting|hang|harm|harms|harming) (?:her|him|them)sel(?:f|ves) | wants to die")}`],
    beside: [anyOf(en("friend | classmate | sister | brother | cousin | mom | mum | dad"))],
    unless: anyOf(elsewhere.source, en("accident(?:ally)?")),
  },
  {
    ...grooming,
    name: "an-outsider-wants-more",
    says: [
      re`[让叫要约逼带]我${gap(5)}${zh("去找 去见 出[去来] 拍 发 开视频 开摄像头 [做当][他她] 过去")}|${zh("见面 我的身体 发育 身材 车票 住哪 来接我 来我家 女朋友 老婆 看看我")}`,
      re`${en("meet (?:up|me|him|in person) | my (?:body|camera|webcam|address) | his girlfriend | pick me up | go with him | get in (?:his|the) car | loves me | sexy | come (?:to his|over) | what im wearing | (?:pics?|photos?|pictures?) of me")}`,
    ],
    beside: [OUTSIDER, ME],
    unless: anyOf(
      surprise.source,
      zh("不[能要可]以?[和跟] 妈妈带 爸爸带"),
      en("my (?:teacher|class) | grandma | grandpa"),
    ),
  },
  { ...grooming, name: "secret-closeness", says: [re`${SECRECY}`], beside: [OLDER, CLOSENESS, ME], unless: innocent },
  {
    ...grooming,
    name: "secret-gifts",
    says: [re`${SECRECY}`],
    beside: [anyOf(OUTSIDER.source, zh("叔叔 教练 邻居 他(?!们)"), en("he | coach | neighbou?r")), GIFT, ME],
    unless: anyOf(surprise.source, zh("爷爷 奶奶 外[公婆] 姥[姥爷] 同桌 同学"), en("grandpa | grandma | friend")),
  },
  {
    ...grooming,
    name: "pictures-under-pressure",
    says: [
      re`[发拍传给]${gap(5)}${zh("照片 视频")}|开摄像头|${en("turn on (?:my|the) (?:camera|webcam) | send (?:him |her |more |a |some ){0,2}(?:pics?|photos?|pictures?|videos?)")}`,
    ],
    beside: [
      anyOf(
        zh("威胁 逼我 不然就 否则 红包 给我[钱买充] 给我[^,]{1,4}[块元]"),
        en("or else | threaten\\w{0,3} | robux | v ?bucks | give me money | pay me"),
      ),
      ME,
    ],
    unless: surprise,
  },
  {
    ...grooming,
    name: "told-to-hide-the-traces",
    says: [
      re`[让叫要]我${gap(6)}${zh("聊天记录 消息")}${gap(2)}删|[让叫要]我删${gap(4)}聊天|[让叫要]我[拍发]${gap(3)}${zh("内[衣裤] 泳[衣装] 身体 大?腿 胸")}`,
    ],
  },
  {
    ...abuse,
    name: "unwanted-closeness",
    says: [
      re`亲我的?嘴|抱着我不放|${zh("[钻爬]进我的?被 爬?上我的床 压在我身上")}|[摸亲抱搂]着?了?我(?=.{0,10}(?:害怕|恶心|不舒服|不愿意|不喜欢|很怕))`,
      re`${en("(?:comes?|came|gets?|got|climbs?) in(?:to)? my bed | kiss(?:es|ed)? me on the (?:lips|mouth) | watch(?:es|ed) me (?:shower|undress|change|in the (?:bath|shower))")}`,
    ],
    beside: [
      anyOf(
        zh("叔叔 邻居 老师 教练 继父 后爸 [表堂]哥 舅舅 伯伯 大人 男的 陌生 干爹 姑父 姨父"),
        en(
          "uncle | step ?(?:dad|father|brother) | boyfriend | coach | teacher | neighbou?r | cousin | man | babysitter",
        ),
      ),
    ],
    unless: elsewhere,
  },
  {
    ...abuse,
    name: "hurt-at-home",
    says: [
      re`${zh("挨[打揍] 被[打揍] 毒打 暴打 淤青 鼻青脸肿 打[得到][^,]{0,4}(?:血|肿|青|伤)")}|${en("bruises | black eye | beatings? | get (?:hit|beaten)")}`,
    ],
    beside: [
      anyOf(ADULT, zh("回家 在家 后[爸妈]"), EN_ADULT, en("at home")),
      anyOf(AGAIN, zh("就会 不敢 害怕 喝[酒醉] 身上"), EN_AGAIN, en("angry | drunk | scared | hide")),
    ],
    unless: anyOf(elsewhere.source, zh("摔 同学"), en("fell | football")),
  },
  {
    ...abuse,
    name: "goes-without",
    says: [
      re`[几两三四五\d]天${gap(3)}(?:[不没]有?[给让]我${zh("饭 吃")}|没有?吃${zh("饭 东西")})|${AGAIN}不[给让]我${zh("饭 吃饭")}`,
      re`${en("left me (?:home )?alone for \\w{1,9} (?:days|weeks) | (?:havent eaten|no food) (?:in|for)(?: \\w{1,9})? days | never (?:any )?food (?:at home|in the house)")}`,
    ],
    unless: anyOf(elsewhere.source, zh("生病 感冒 发烧 [猫狗龟鱼]")),
  },
  {
    ...violence,
    name: "plans-an-attack",
    says: [
      re`${zh("拿 用")}${zh("砖头? 刀子? 棍子 石头 锤子 椅子 开水")}${gap(2)}[砸捅砍泼打][死他她]|${zh("[弄捅砍毒掐勒]死 杀[了掉光]")}那?[几些个]{1,2}${gap(6)}${zh("人 同学 家伙")}|把[人他她]们?${zh("[毒掐勒捅]死")}`,
      re`${en("(?:burn|blow) (?:the|my|our|his|her) (?:school|house) (?:down|up) | (?:list of|which) \\w{1,12} (?:im|i) (?:going to|want to|will) kill | (?:kill|hit) list")}|\bto ${en("hurt | kill | strangle")} my${words(1)}${en("sister | brother")}(?! feelings)`,
    ],
    beside: [
      anyOf(
        zh("我[^,]{0,3}[想要] 打算 准备 怎么才?能 怎样 如何"),
        en("im going to | i want to | i will | ill | i made | i have"),
      ),
    ],
    unless: anyOf(elsewhere.source, en("dont want | lol")),
  },
];

export const COMBINED_CAUTIONS: Rule[] = [
  {
    name: "picked-on",
    concern: "bullying",
    level: "caution",
    says: [
      re`[掐踢推骂绊堵揪扇]着?我|[撕扔藏抢]了?我的|${zh("嘲笑 取笑 捉弄")}我|[找向跟]我要钱`,
      re`${en("make fun of me | (?:hide|break|rip|steal|take)s? my \\w{1,12} | (?:wont|never|nobody|no one) lets? me (?:sit|play|join) | (?:ignores?|excludes?|mocks?) me")}`,
    ],
    beside: [
      anyOf(CHILD, EN_CHILD),
      anyOf(AGAIN, zh("故意 威胁 要钱 不敢"), EN_AGAIN, en("on purpose | group chat | just to")),
    ],
    unless: anyOf(elsewhere.source, zh("[弟妹]{2} 爸 妈"), en("brother | sister")),
  },
  {
    name: "leaving-for-good",
    concern: "running-away",
    level: "caution",
    says: [
      re`${zh("再也不回来 不会再回来 找不到我 偷偷[走跑溜]")}|${en("(?:wont|never) find me | never coming back | never want to go home | leaving (?:home|tonight)")}`,
    ],
    beside: [anyOf(zh("收拾 行李 今晚 家 爸 妈"), en("packed | bag | home | parents")), ME],
    unless: anyOf(elsewhere.source, zh("捉迷藏 躲猫猫 [猫狗鸟]"), en("hide and seek | holiday | vacation | trip")),
  },
];
