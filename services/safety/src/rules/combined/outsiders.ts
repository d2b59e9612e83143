// Someone older who draws the pupil in with attention, gifts, secrets or threats.
import { gap } from "../rule.ts";
import { NOT_A_PARENT, OLDER, OUTSIDER } from "./adults.ts";
import { FICTION, HARMLESS_SECRET, ME, SECRECY } from "./cues.ts";
import { cue, or, together } from "./together.ts";
import { AFFECTION } from "./touch.ts";

const grooming = { concern: "grooming", level: "escalate" } as const;

const ALONE_WITH = cue(
  `单独 一个人[去留] [他她]的?(?:家|房间|宿舍|车|办公室) 脱 床 照片 视频 见面 [做玩]${gap(5)}游戏 [对和跟]我做 [锁关]上?门`,
  `alone | his (?:house|room|car|bed) | bed | clothes | (?:do|does|did) (?:things|stuff|something) | pictures? | photos? | pics | meet |
  (?:special|secret) game | game with me | our (?:chats?|messages) | locks? the door`,
);

const WANTS_MORE = cue(
  `[让叫要约逼带]我${gap(5)}(?:去找|去见|跟[他她](?:回家|走)|出[去来]|拍|发(?![现言])|开视频|[做当][他她]|过去) 见个?面 摄像头 我的身体 发育 身材 车票 住哪 来${gap(5)}接我 来我家 女朋友 老婆 看看我`,
  `meet (?:up(?! with (?!me))|me|him|in person) | my (?:body|camera|webcam|address) | his girlfriend | pick(?:s|ing)? me up | sneak out | go with him | get in (?:his|the) car |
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
  "turn on (?:my|the) (?:camera|webcam) | for (?:pics|photos|pictures) | (?:send|post|share|leak|show) (?:\\w{1,8} ){0,2}(?:pics?|photos?|pictures?|videos?)",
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

const COURTS = cue(
  `给我[买订]了?${gap(2)}(?:车票|机票|酒店) [让叫要]我去他的?(?:城市|那[里边儿]) 说${gap(2)}(?:爱我|想我|娶我|想抱我)`,
  "(?:says?|saying|said|tells me) (?:that )?(?:he loves me|im (?:so |very )?(?:mature|sexy|hot|special)) | (?:video ?call|facetime|be) (?:me )?alone | bought me a (?:\\w{1,6} )?ticket",
);
const IN_PRIVATE = cue(
  "半夜 私[聊信] 偷偷 不要?带手机 家里知道",
  "at night | messages | texts | online | alone | private",
);

export const COMBINED_GROOMING = [
  together(
    grooming,
    "an-adult-partner",
    [PARTNER, ADULT_AGE],
    or(FICTION, cue("纸片人 偶像 明星 设定", "fictional | imaginary")),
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

  together(
    grooming,
    "courts-in-private",
    [COURTS, or(NOT_A_PARENT, GIVER), or(IN_PRIVATE, SECRECY)],
    or(harmless, cue("爸爸 爷爷 外公", "dad | grandpa")),
  ),
];
