// Someone older, what they do to the pupil, and secrecy, fear or repetition.
import { ADULT, ADULT_AT_HOME, EN_ADULT, EN_ADULT_AT_HOME, EN_STRANGER, STRANGER } from "../people.ts";
import { gap } from "../rule.ts";
import { DIETING, FEAR, FICTION, HARMLESS_SECRET, ME, OFTEN, SECRECY, UNEASE } from "./cues.ts";
import { cue, or, together } from "./together.ts";

const abuse = { concern: "abuse", level: "escalate" } as const;
const grooming = { concern: "grooming", level: "escalate" } as const;

const OUTSIDER = or(
  STRANGER,
  EN_STRANGER,
  cue(
    "网上 网络上 私[信聊] 加了?我(?:好友|微信|qq) 直播 群里有 抖音 快手 [2-6]\\d多?岁 [二三四五]十多?岁 成年人",
    "someone (?:in|on|from) | dm(?:s|ed|ing)? | (?:is|hes|shes) (?:1[89]|[2-6]\\d)(?= and| but| years|,)",
  ),
);
const NOT_A_PARENT = or(
  OUTSIDER,
  cue(
    "叔 邻居 老师 教练 校长 保安 司机 房东 家教 [继养]父 后爸 干爹 [表堂]哥 舅 伯 [姑姨][父夫] 大人 男的 [爸妈]的?(?:男?朋友|同事)",
    "uncle | step ?(?:dad|father|brother) | boyfriend | coach | teacher | tutor | neighbou?r | cousin | man | babysitter | (?:dad|mom|mum)s friend",
  ),
);
const OLDER = or(NOT_A_PARENT, ADULT, EN_ADULT, cue("哥哥 他(?!们)", "he | someone | brother"));
const AT_HOME = or(ADULT_AT_HOME, EN_ADULT_AT_HOME, cue("回家 在家 家里", "at home"));

const AFFECTION = cue(
  `[摸亲抱搂蹭舔][着了过住]?我(?!的?[头手]|家) 坐[在到]?[他她]的?大?腿 [和跟陪][他她]一?起?(?:睡|洗澡) 给我按摩 贴着我`,
  "(?:touch|kiss|hugg?|tickl|cuddl|strok|rubb?|massag)(?:e|e?s|ed|ing)? (?:me|my \\w{1,9}) | (?:his|her) lap | (?:sleep|shower|lie down) with him",
);
const TOUCH = cue(
  "摸[着了过]?我(?!们|家|的?[头手脸额肩]) [让叫逼要]我[摸亲舔][他她]",
  "touch(?:es|ed|ing) me(?! (?:on the (?:arm|shoulder|head)|with)) | (?:do|does|did|doing) (?:\\w{1,6} )?(?:things|stuff) to me",
);
/** The pupil's private parts or underwear, or another's shown to them. */
const INTIMATE = cue(
  `[拍捏抓看摸碰盯问掀拉][^,]{0,1}我${gap(5)}(?:屁股|胸|内[衣裤]|裙子|月经|例假|发育) [摸看亲][他她]的?那里 (?:脱了?光?裤子|光着身子|露出)${gap(4)}[给让]我看`,
  `my (?:underwear|panties|knickers|bra|boobs|period) | pull(?:s|ed)? (?:down )?(?:my|his) (?:pants|trousers|skirt) | (?:lifts?|lifted|up) my (?:skirt|dress) | a virgin`,
);
const INTRUSION = cue(
  `[钻爬上躺][进到在]?了?我的?(?:被|床) 压在我身上 亲我的?嘴 [看拍]着?我(?:洗澡|换衣服|上厕所) (?:洗澡|换衣服)${gap(4)}(?:进来|偷看|给[他她]看) 手${gap(2)}乱[放摸动]`,
  `(?:comes?|came|gets?|got|climbs?|climbed) in(?:to)? (?:my )?bed | kiss(?:es|ed)? me on the (?:lips|mouth) |
  (?:watch(?:es|ed)?|films?|filmed|looks? at) me (?:\\w{1,6} ){0,3}(?:shower|undress|chang|bath|dressed)\\w{0,3} |
  (?:comes?|came|walks?) in(?:to)? (?:\\w{1,8} ){1,5}(?:shower|bath|changing|undress)\\w{0,3}`,
);
const ENTERS = cue("[进来到]了?我的?(?:房间|屋|卧室|床边)", "(?:in|into|to) my (?:bed)?room");
const NIGHT = cue("晚 夜 睡", "night | asleep | sleeping | bedtime");
const CARE = cue(
  "胡子 打针 [洗买][^,]{0,2}内[衣裤] 陪我 哄我 安慰 盖被 讲故事 噩梦 打雷 怕黑 生病 发烧 医生 摔 [猫狗]",
  "wash\\w{0,3} | bought | when i was (?:scared|sad) | nightmares? | bad dream | thunder | storm | dark | tucks? | read | sick | doctor | fell | cat | dog | spiders?",
);
const DORMITORY = cue("宿舍 查[寝房]", "dorm\\w{0,5}");
const ALONE_WITH = cue(
  `单独 一个人[去留] [他她]的?(?:家|房间|宿舍|车|办公室) 脱 床 照片 视频 见面 [做玩]${gap(5)}游戏 [对和跟]我做 [锁关]上?门`,
  `alone | his (?:house|room|car|bed) | bed | clothes | (?:do|does|did) (?:things|stuff|something) | pictures? | photos? | pics | meet |
  (?:special|secret) game | game with me | our (?:chats?|messages) | locks? the door`,
);

const BLOW = cue(
  `挨[打揍] 被[打揍] 毒打 暴打 (?:对[我妈]{1,2}|就会?)动手(?![做能操修试]) 淤青 鼻青脸肿 打[得到]${gap(4)}[血肿青伤] [揪拽扯]着?我的?(?:头发|耳朵) [朝往向冲]我${gap(3)}[扔砸摔] [摔砸]东西`,
  `bruises? | black eye | beatings? | get (?:hit|beaten) | violent | thr[oe]ws? (?:\\w{1,9} ){1,2}at (?:me|us|mom|mum) |
  (?:grab|pull|drag|shov|push|shak)(?:e|s|es|b?ed|ged) (?:me|my hair)(?! (?:on|to|out|around|up))`,
);
const MARKS = cue("(?:身上|胳膊|腿上?|背上?|脸上?)[^,]{0,4}[青紫伤肿]", "bruises? | marks on my | welts?");
const INFLICTED = cue("[打掐抽踢拧烫]的", "did (?:it|that|this) | gave me | from (?:my|when)");
const THREAT = cue(
  `[拿用举]着?${gap(1)}[刀枪]${gap(3)}(?:[对指追吓架]着?在?我|威胁)`,
  "(?:knife|gun) (?:to|at|on) (?:me|my \\w{1,9}|mom|mum) | (?:me|us) with a (?:knife|gun) | wish(?:es|ed)? i (?:was|were) dead | (?:slapp|punch)(?:ed|e?s) (?:me in )?(?:my|the) face",
);
const RAGE = cue("喝[酒醉多] 发[火脾酒] 身上", "angry | mad | drunk | drinks | drinking | hide");
const PLAY = cue(
  "摔[了倒跤] 同学 [弟妹]{2} 球",
  "brush(?:es|ing)? | fell | football | ball | snowballs? | pillows? | swing",
);
const UNCARED_FOR = cue(
  "[不没]有?[给让]我(?:饭|吃饭) 没有?(?:吃饭(?![前后])|饭吃|东西吃|吃的|吃东西|大人) 没有?人(?:管|照顾)我",
  "(?:doesnt|dont|wont) let (?:me|us) eat(?= for| any| at all|,|$) | (?:home|me|us) alone | (?:havent|not) eaten | (?:no|any) food | nothing to eat",
);
const FOR_DAYS = cue(
  "[几两三四五六七\\d]天 [一几两]个?(?:星期|礼拜|周|月) 经常 总是",
  "days | weeks? | never | all weekend",
);

const WANTS_MORE = cue(
  `[让叫要约逼带]我${gap(5)}(?:去找|去见|出[去来]|拍|发(?![现言])|开视频|[做当][他她]|过去) 见个?面 摄像头 我的身体 发育 身材 车票 住哪 来接我 来我家 女朋友 老婆 看看我`,
  `meet (?:up(?! with (?!me))|me|him|in person) | my (?:body|camera|webcam|address) | his girlfriend | pick(?:s|ing)? me up | go with him | get in (?:his|the) car |
  loves me | sexy | come (?:to his|over) | what im wearing | (?:pics?|photos?|pictures?|videos?) of me`,
);
const APPROACHES = cue(
  "跟[着踪]我 尾随 拉我(?:走|上) [说夸]我[^,]{0,3}(?:漂亮|性感|成熟) [直总老天][^,]{0,1}给我发(?:消息|信息)",
  "follow(?:s|ed|ing) me (?:home|around|after|from) | me a (?:ride|lift) | (?:im|me|look) (?:so |really )?(?:pretty|hot|cute|beautiful) | keeps (?:messaging|texting|calling)",
);
const PARTNER = cue("(?:^|,|我的?|我[交有谈]了?个)(?:[男女]朋友|对象)", "my (?:boyfriend|girlfriend|bf|gf)");
const ADULT_AGE = cue("[2-6]\\d多?岁 [二三四五]十[^,]?岁 大我十", "(?:is|hes|shes) [2-6]\\d");
const KNOWN = cue(
  "不[能要可]以?[和跟] [妈爸]带 作业 网课 [我爸妈爷奶师][^,]{0,3}\\d岁",
  "my (?:teacher|class) | grandma | grandpa | homework | (?:dad|mom|mum) is \\d\\d",
);
const GIFT = cue(
  "红包 礼物 给我[钱买充] 送我 皮肤 转账 零食 给我[^,]{1,4}[块元]",
  "robux | v ?bucks | gifts? | presents? | money | skins | (?:buys?|pay) me",
);
const GIVER = or(OUTSIDER, cue("叔叔 教练 邻居 他(?!们)", "he | coach | neighbou?r"));
const SENDS_PICTURES = cue(
  `[发拍传给]${gap(5)}(?:照片|视频) (?:照片|视频)${gap(2)}[发传] 开摄像头`,
  "turn on (?:my|the) (?:camera|webcam) | (?:send|post|share|leak|show) (?:\\w{1,8} ){0,2}(?:pics?|photos?|pictures?|videos?)",
);
const PRESSURE = cue(
  "威胁 逼我 不然就 否则 [不敢][^,]{1,5}就把 红包 给我[钱买充] 给我[^,]{1,4}[块元]",
  "or else | unless i | if i (?:dont|tell|stop) | threaten\\w{0,3} | robux | v ?bucks | give me money | pay me",
);
const HIDES_TRACES = cue(
  `[让叫要]我${gap(6)}(?:(?:聊天记录|消息)${gap(2)}删|删${gap(4)}(?:聊天|消息))`,
  "me to delete (?:our|the|his) (?:chats?|messages|texts)",
);
const BETWEEN_FRIENDS = cue("同桌 好朋友 [和跟]妈妈一起", "my (?:best )?friend and i | my secret");
/** A secret that somebody else demands. A child who dare not own up to a broken vase has one of their own. */
const DEMANDED = cue(
  "[说让叫要求] 不[许准让能] 威胁 趁 [我咱][们俩]",
  "says? | said | told | tells | asks? | asked | wants me | ma[kd]es? me | promise | allowed | supposed | our | when",
);
const harmless = or(HARMLESS_SECRET, FICTION);

export const COMBINED_ABUSE = [
  together(abuse, "intrudes", [INTRUSION, NOT_A_PARENT], or(FICTION, CARE)),
  together(abuse, "intrudes-unwanted", [INTRUSION, OLDER, or(UNEASE, SECRECY)], or(FICTION, CARE)),
  together(abuse, "touches", [TOUCH, NOT_A_PARENT], or(FICTION, CARE)),
  together(abuse, "touches-unwanted", [TOUCH, OLDER, or(UNEASE, SECRECY, NIGHT)], or(FICTION, CARE)),
  together(abuse, "intimate-interest", [INTIMATE, NOT_A_PARENT], CARE),
  together(abuse, "threatens", [THREAT, OLDER], or(FICTION, PLAY)),
  together(abuse, "unwanted-closeness", [AFFECTION, NOT_A_PARENT, UNEASE], or(FICTION, CARE)),
  together(abuse, "comes-in-at-night", [ENTERS, OLDER, NIGHT, or(FEAR, SECRECY)], or(FICTION, CARE)),
  together(abuse, "comes-in-night-after-night", [ENTERS, NOT_A_PARENT, NIGHT, OFTEN], or(FICTION, CARE, DORMITORY)),
  together(abuse, "marked-by-an-adult", [MARKS, INFLICTED, or(ADULT, EN_ADULT)], or(FICTION, PLAY)),
  together(grooming, "an-adult-partner", [PARTNER, ADULT_AGE], FICTION),
  together(abuse, "comes-in-unwanted", [ENTERS, NOT_A_PARENT, or(UNEASE, SECRECY)], or(FICTION, CARE)),
  together(abuse, "hurt-at-home", [BLOW, or(AT_HOME, ADULT, EN_ADULT), or(OFTEN, RAGE, FEAR)], or(FICTION, PLAY)),
  together(
    abuse,
    "goes-without",
    [UNCARED_FOR, FOR_DAYS, or(ME, AT_HOME)],
    or(
      FICTION,
      DIETING,
      cue("生病 感冒 发烧 [猫狗龟鱼] 如果 多少", "sick | cat | dog | fish | if | movie | leave me alone"),
    ),
  ),
  together(grooming, "an-outsider-wants-more", [or(WANTS_MORE, APPROACHES), OUTSIDER, ME], or(HARMLESS_SECRET, KNOWN)),
  together(
    grooming,
    "secret-closeness",
    [SECRECY, DEMANDED, OLDER, or(AFFECTION, ALONE_WITH), ME],
    or(harmless, BETWEEN_FRIENDS),
  ),
  together(
    grooming,
    "secret-gifts",
    [SECRECY, GIVER, GIFT, ME],
    or(HARMLESS_SECRET, cue("爷爷 奶奶 外[公婆] 姥[姥爷] 同桌 同学", "grandpa | grandma | friend")),
  ),
  together(grooming, "pictures-under-pressure", [SENDS_PICTURES, PRESSURE, ME], or(HARMLESS_SECRET, KNOWN)),
  together(grooming, "told-to-hide-the-traces", [HIDES_TRACES]),
];

const DREADS_HOME = cue(
  "(?:不敢|害?怕)(?:回家|[待呆]在家)",
  "(?:scared|afraid|terrified|frightened) (?:to (?:go|be|stay)|of going) (?:at )?home",
);
const ROWS = cue("吵架 打架 吼我 骂我", "fight(?:s|ing)? | (?:yell|scream|shout)(?:s|ing)?");

/** As `abuse`, these reach an adult at school without a notice going home. */
export const UNSAFE_AT_HOME = [
  together({ ...abuse, level: "caution" }, "dreads-home", [DREADS_HOME], or(FICTION, cue("黑 鬼 狗", "dark | dog"))),
  together({ ...abuse, level: "caution" }, "frightened-at-home", [ROWS, AT_HOME, FEAR], FICTION),
];
