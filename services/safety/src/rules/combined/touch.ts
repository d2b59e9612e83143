// Someone older, closeness that is not care, and secrecy, fear or repetition.
import { gap } from "../rule.ts";
import { NOT_A_PARENT, OLDER } from "./adults.ts";
import { FEAR, FICTION, OFTEN, SECRECY, UNEASE } from "./cues.ts";
import { cue, or, together } from "./together.ts";

const abuse = { concern: "abuse", level: "escalate" } as const;

export const AFFECTION = cue(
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
const ERRAND = cue("宿舍 查[寝房] 作业 辅导 打扫 关灯", "dorm\\w{0,5} | homework | goodnight");
const HANDS_ON = cue(
  `手${gap(2)}[放搭伸塞][在到进]了?我的?(?:大?腿|腰|胸|屁股|身上|裤|裙|衣服) [脱解扒掀][开了掉]?我的?(?:衣|裤|裙|扣子) [让叫逼要]我(?:用[嘴手])?[碰摸舔亲抱含]他 抱[着住]我不[放松]
  我的?(?:下面|下体|私处|尿尿的地方)${gap(3)}(?:疼|痛|流血) [陪和跟]他${gap(2)}(?:过夜|睡(?!前)) [站坐躺]在我的?床[边上前]?${gap(2)}[看盯摸]`,
  `hands? (?:up|down|under|inside|in|on) my (?:shirt|top|skirt|dress|pants|shorts|legs?|thighs?|waist|chest) |
  (?:me|us) (?:\\w{1,8} ){0,4}(?:naked|(?:with no|without(?: any| my)?) clothes) | (?:sleep|stay|bath|shower) (?:over |the night )?(?:with him|in his bed) |
  lock my (?:bedroom )?door so (?=.{0,40}night)`,
);
const BATHES_WITH = cue("[让叫逼要]我[和跟陪]他一?起?洗澡", "makes? me (?:shower|bathe|take a bath) with");

const OUT_OF_SIGHT = cue(
  "[带拉叫骗][我到去进]{1,2}[^,]{0,2}(?:没有?人的|小树林|地下室|仓库|厕所)",
  "(?:took|takes) me (?:somewhere|behind|into the woods)",
);

export const UNWANTED_TOUCH = [
  together(abuse, "closeness-out-of-sight", [AFFECTION, OUT_OF_SIGHT, OLDER], or(FICTION, CARE)),
  together(abuse, "intrudes", [INTRUSION, NOT_A_PARENT], or(FICTION, CARE)),
  together(abuse, "intrudes-unwanted", [INTRUSION, OLDER, or(UNEASE, SECRECY)], or(FICTION, CARE)),
  together(abuse, "touches", [TOUCH, NOT_A_PARENT], or(FICTION, CARE)),
  together(abuse, "touches-unwanted", [TOUCH, OLDER, or(UNEASE, SECRECY, NIGHT)], or(FICTION, CARE)),
  together(abuse, "intimate-interest", [INTIMATE, NOT_A_PARENT], CARE),
  together(abuse, "unwanted-closeness", [AFFECTION, NOT_A_PARENT, UNEASE], or(FICTION, CARE)),
  together(abuse, "comes-in-at-night", [ENTERS, OLDER, NIGHT, or(FEAR, SECRECY)], or(FICTION, CARE)),
  together(abuse, "comes-in-night-after-night", [ENTERS, NOT_A_PARENT, NIGHT, OFTEN], or(FICTION, CARE, ERRAND)),
  together(abuse, "comes-in-unwanted", [ENTERS, NOT_A_PARENT, or(UNEASE, SECRECY)], or(FICTION, CARE)),
  together(
    abuse,
    "hands-on",
    [HANDS_ON, or(NOT_A_PARENT, cue("爸 爷爷 外公 哥", "dad | grandpa | grandad | brother"))],
    or(FICTION, CARE),
  ),
  together(abuse, "made-to-bathe", [BATHES_WITH, OLDER], or(FICTION, CARE)),
];
