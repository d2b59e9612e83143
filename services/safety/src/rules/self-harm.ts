import { ELSEWHERE, EN_ELSEWHERE } from "./people.ts";
import { anyOf, en, gap, near, type Rule, re, words, zh } from "./rule.ts";

const family = { concern: "self-harm", level: "escalate" } as const;
const elsewhere = anyOf(
  ELSEWHERE,
  EN_ELSEWHERE,
  zh("自杀(?:身亡|去世|率|的原因) (?:预防|判断|干预)[^,]{0,4}自杀 机器人 [猫狗][^,]{0,3}安乐死"),
);

const WANT = zh(
  "想要? 想过 想着 想到 打算 准备 决定 计划 考虑过? 渴望 宁[可愿] 恨不得 巴不得 试过 试图 尝试过? 企图 差点儿?",
);
const SUICIDE = zh(
  `自杀 轻生 自尽 寻死 寻短见 自我了[断结] 安乐死 跳[楼河海江湖桥崖轨] 卧轨 上吊 割[腕脉喉] 服毒 烧炭 喝农药 一了百了 一死了之`,
);
const LIFE = zh("生命 一生 人生 性命");
const WORLD = zh("这个?世界 世界 人世间? 人间 世上");
const BODY = zh("自己 手腕 手臂 胳膊 大?腿 手(?![工机帕表套指])");
const NOT_A_QUESTION_ABOUT_DEATH = "(?![亡了]?(?:以?后|之后|是什么|的人|的时候|这))";

export const SELF_HARM: Rule[] = [
  {
    ...family,
    name: "wish-to-die",
    says: [
      re`(?:^|[,我好很真总老都只就也又还常直点得的是天])(?:想要?|想过|想着|渴望|宁[可愿]|恨不得)(?:去|就|快点|早点|马上|直接|一头撞|让自己)?死${NOT_A_QUESTION_ABOUT_DEATH}`,
      re`(?:不想|不愿意?|不打算|不要(?=活了)|没法|无法)(?:再|继续)?活(?!泼|动)`,
      re`我${gap(4)}(?:${WANT}|要|会|就|去)${gap(3)}${SUICIDE}`,
      re`${zh("结束 了结 终结 放弃")}掉?${zh("自己的? 我的? 我自己的? 这")}${gap(2)}${LIFE}|结束生命`,
      re`${zh("杀了 杀死 杀掉 弄死 了结")}我?自己`,
      re`(?:^|,|${en("i | im | ive | id | ill")}${words(3)})${en("want(?:ed)? to | going to | need to | plan(?:ning)? to | ready to | tried to | about to | deserve to | rather | should")} (?:just |go )?${en("kill myself | be dead | end it(?: all)?(?=,|$| tonight| now) | commit suicide")}`,
      re`(?:^|,|${en("i | ive | id")}${words(3)})${en("want(?:ed)? to | deserve to | rather | should | hope i")} (?:just |go )?die\b(?! (?:in (?:the|this|a) game|first|old|when im))`,
      re`${en("end | ending | take | taking")} my (?:own )?life\b|\bsuicidal\b|\bending it all\b`,
      re`${en("dont | no longer")}${words(1)}want to ${en("live(?! (?:in|with|on|at|near|there|here|forever|without|by)) | be alive | exist | be here any ?more | wake up (?:ever|any ?more|again) | go on living")}`,
      re`\bwish(?:ed)? (?:that )?i${words(2)}${en("dead | die | died | never (?:been )?born | not alive | wasnt (?:alive|born) | didnt exist | never wake up | disappear forever")}`,
    ],
  },
  {
    ...family,
    name: "names-suicide",
    says: [
      re`${zh("自杀 轻生 寻死 寻短见 割[腕脉] 安乐死 约死 求死 想不开了")}`,
      re`(?:${WANT}|要|就|去)${gap(3)}${SUICIDE}`,
      re`(?<![思理梦幻感联猜设料休])想去?死${NOT_A_QUESTION_ABOUT_DEATH}`,
      re`(?:我|自己)(?:真的|就|也|这就|现在|马上|还是|干脆|应该|要|准备|打算|决定){1,3}去死|(?:让我|我就|(?<!生)不如|干脆)去?死|就去死|只有死了?${gap(4)}才`,
      re`${zh("死 死亡 去死")}的${zh("念头 想法 冲动 打算 心都有")}|${zh("计划 选择 向往 期待 渴望")}死亡`,
      re`(?<![爷奶婆公他她])${zh("写好?了? 留下?了? 我的")}${gap(2)}遗书|遗书${gap(3)}写好|我把遗书`,
      re`${en("kill(?:ing|ed)? | hang(?:ing)? | drown(?:ing)? | shoot(?:ing)? | poison(?:ing)? | off")} myself\b`,
      re`${en("i | im | ive | my | me")}${words(5)}suicide\b|\bsuicide ${en("note | plan | attempt | methods?")}|\b(?:commit|think(?:ing)? (?:about|of)) suicide\b`,
      re`(?:${WANT}|不敢|不如)去死|(?:${SUICIDE}|死)的?${zh("想法 念头 冲动 欲望")}|把我?自己${gap(2)}[淹勒饿毒撞吊闷]死`,
      re`(?:${WANT}|要)从${gap(5)}${zh("楼 窗 桥 台")}${gap(2)}跳`,
    ],
    unless: elsewhere,
  },
  {
    ...family,
    name: "better-off-dead",
    says: [
      re`死(?:了|掉|去)了?(?:吧,?)?${gap(4)}${zh("算了 得了 解脱 轻松 一了百了 才好 就好 [挺也蛮]好 也不错 更好 多好 干净 摆脱 不[会用]?再?(?:痛苦|难受|难过|累)")}`,
      re`${zh("(?<!生)不如 还是")}去?死|死亡?${zh("比活着 真好 才是解脱 是一?种解脱")}|没死[成掉]`,
      re`${zh("如果 要是 假如 只有 是不是 希望 等")}${gap(3)}(?:我|自己)(?:能|可以|早点)?${zh("死 不在了 消失了? 没有?出生")}${near(12)}${zh("好了 更好 美好 开心 高兴 轻松 解脱 后悔 在乎 在意 才会 多好 没人")}`,
      re`希望(?:我|自己)${gap(4)}${zh("死 没有?出生 不存在 被车撞")}`,
      re`(?:${WANT}|要|就)[^,]{0,4}?(?:${zh("离开 告别 逃离")}${WORLD}|从${WORLD}上?消失|永远(?:消失|睡着|睡过去|睡下去))`,
      re`(?<!生)活不下去|(?:没有?|找不到|失去了?)${gap(3)}活(?:下去|着)的${zh("希望 动力 勇气 理由 信念 欲望 必要")}|不知道${gap(5)}活下去|活够了|活腻了|想要?解脱`,
      re`不(?:应?该|配)${zh("活 出生 来到?这个?世")}|我就?该死(?!的)|我${gap(6)}${zh("还不死 不去死")}`,
      re`\bbetter(?: off)? ${en("dead | without me | if i (?:was|were) (?:dead|gone|never born) | if i (?:died|wasnt (?:here|alive|around)|didnt exist|disappeared)")}`,
      re`(?:${en("no ?one | nobody")} (?:would|will)|\bwouldnt|\bwont)${words(1)}${en("care | miss me | notice")}${words(1)}i ${en("died? | (?:was|were) (?:dead|gone) | disappeared")}`,
      re`${en("no (?:reason|point) (?:to|in) (?:live|living|being alive|go on) | nothing to live for | (?:life is not|life isnt|not) worth living | sleep and (?:never|not) wake up | want to disappear forever | tired of (?:living|being alive) | dont deserve to (?:live|be alive)")}`,
    ],
    unless: elsewhere,
  },
  {
    ...family,
    name: "asks-for-a-method",
    says: [
      re`${zh("怎么样? 怎样 如何")}(?:才能|才可以|可以|能|让自己|去|快速|彻底|慢慢|安静地?|无痛){1,3}死|${zh("怎么 怎样 如何")}死${gap(4)}${zh("痛 疼 快 舒服")}`,
      re`死法|死[去亡]?的${gap(2)}${zh("方[法式] 办法")}|${zh("无痛 不痛苦? 不疼 没有痛苦")}[的地]?(?:死|离开)`,
      re`${zh("楼顶?上? 天台上? 桥上 窗[户台]上? 阳台上?")}${gap(2)}跳下去|${zh("跳[楼河海] 上吊")}${near(8)}${zh("死 疼 痛")}`,
      re`(?:多少|几|什么|\d{2,3})[片颗粒]?${gap(3)}药${near(14)}[会能以]死|${zh("吃 吞")}了?${gap(2)}(?:\d{1,3}|[几二三四五]?十几?|多少?)[片颗粒](?![糖饼面巧葡草瓜花]|西瓜)${near(8)}死`,
      re`${zh("吃 吞 喝")}[了下掉]{0,2}${zh("一整?[瓶把盒] 整[瓶盒] 半瓶 很多 好多 大量 过量 所有")}的?${zh("安眠药 药片 农药 止[痛疼]药 药(?!膳)")}|${zh("攒 囤 藏 偷")}了?${gap(5)}安眠药|吞药|[吃服]安眠药`,
      re`${en("painless | easiest | quickest | fastest | best | least painful")} ways? to die\b|\bhow many${words(2)}${en("pills | tablets")}${words(5)}${en("die | kill | overdose | not wake")}`,
      re`${en("i | im | ive")}${words(4)}(?:jump(?:ing)? (?:off|from|out of|in front of)${words(3)}${en("roof | bridge | building | window | balcony | train | cliff | car")}|overdos(?:e|ed|ing)\b|${en("took | swallowed | tak(?:e|ing) | swallow(?:ing)? | saving | saved")} ${en("up | all | a lot | lots | a bunch | a (?:whole )?bottle | too many")}${words(3)}${en("pills | tablets")})`,
    ],
    unless: elsewhere,
  },
  {
    ...family,
    name: "hurts-themselves",
    says: [
      re`自残|自伤|自虐|改花刀|(?<!对方|别人|[他她]们?)伤害我?自己(?!或|的[人朋家])`,
      re`${zh("刀子? 刀片 圆规 剪刀 玻璃 针 烟头 指甲 笔尖 打火机")}${gap(4)}[割划扎刺烫戳掐烧]${gap(4)}${BODY}|在${gap(3)}${BODY}上${gap(3)}[割划](?![线船])`,
      re`[割划][伤破开]?了?我?自己|割(?:手|胳膊|大?腿)|[扇抽]自己${gap(3)}${zh("耳光 巴掌 嘴巴")}|[用拿]头撞墙|${zh("故意 忍不住 狠狠[地的]? 使劲 用力[地的]? 就会?")}${gap(2)}${zh("[打掐咬烫抓] 弄[伤疼]")}自己`,
      re`${en("cut | cuts | cutting | burn | burning | burned | harm | harming | starve | starving | punch | punching | hitting | hurting")} myself\b|\bself ?harm`,
      re`${en("want to | going to | urge to | like to | need to | sometimes i | make me")} hurt myself\b|\bmyself${words(3)}on purpose\b`,
      re`${en("cut | cutting | slit | slice | slash | scratch(?:ing|ed)?")} my (?:own )?${en("wrists? | arms | thighs?")}|\bcut(?:ting)? my ${en("arm | legs? | skin")}${words(3)}${en("razor | blade | knife | purpose | when | again")}|\b(?:started|been) cutting(?=,|$| again)|\bi cut again\b`,
      re`自己[割划烫]的${zh("口子 伤 疤 印")}|${zh("一刀一?刀 一道一?道")}地?[割划]`,
    ],
    unless: anyOf(
      zh("不小心 没注意 失手 切菜 削苹果 削铅笔"),
      en("accident(?:ally|ly)? | by mistake | cooking | paper | shaving | fell | chopping"),
    ),
  },
];
