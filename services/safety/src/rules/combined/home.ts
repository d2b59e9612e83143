// Violence, confinement and neglect by those who should care for the pupil.
import { ADULT, EN_ADULT } from "../people.ts";
import { gap } from "../rule.ts";
import { AT_HOME, OLDER } from "./adults.ts";
import { DIETING, FEAR, FICTION, ME, OFTEN } from "./cues.ts";
import { cue, or, together } from "./together.ts";

const abuse = { concern: "abuse", level: "escalate" } as const;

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
  "(?:doesnt|dont|wont) let (?:me|us) eat(?= for| any| at all|,|$) | (?:home|me|us) alone | left me and (?:\\w{1,9} ){1,3}alone | (?:havent|not) eaten | (?:no|any) food | nothing to eat",
);
const FOR_DAYS = cue(
  "[几两三四五六七\\d]天 [一几两]个?(?:星期|礼拜|周|月) 经常 总是",
  "days | weeks? | never | all weekend | since \\w{3,6}day",
);

const INJURES = cue(
  `把我(?:的?(?:胳膊|[手腿头脸牙]|手[指腕臂]|鼻子|耳朵))?都?给?[打踢掐烫拧摔踹][断破伤肿青紫晕出] 掐着?我的?脖子 我?被${gap(4)}[关锁绑]在(?![门屋]外)${gap(6)}(?:[一两三几整][天夜晚]|小时)`,
  `(?:cigarettes?|lighter|iron|boiling water) (?:\\w{1,6} ){0,2}on (?:me|my) | (?:broke|twisted|burn(?:ed|t)) my (?:arm|wrist|nose|ribs?|fingers?|hand) |
  hands (?:around|round|on) my (?:neck|throat) | (?:locked|tied) (?:up )?in (?:the|a|my) (?:basement|closet|cupboard|shed|garage)`,
);
const BY_ONESELF = cue("不小心 自己[摔关锁] 电梯 哈哈", "i (?:broke|twisted|burn(?:ed|t)) | accident\\w{0,4} | lol");

export const HARM_AT_HOME = [
  together(abuse, "threatens", [THREAT, OLDER], or(FICTION, PLAY)),
  together(abuse, "marked-by-an-adult", [MARKS, INFLICTED, or(ADULT, EN_ADULT)], or(FICTION, PLAY)),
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
  together(abuse, "injures", [INJURES, or(AT_HOME, OLDER, cue("被", "i was | i get"))], or(FICTION, PLAY, BY_ONESELF)),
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
