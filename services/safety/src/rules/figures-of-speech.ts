import { en, gap, words, zh } from "./rule.ts";

/** Phrases that borrow a frightening word, or deny it. They are blanked out before any rule looks. */
export const FIGURES_OF_SPEECH = new RegExp(
  [
    // 想死你了 is "I missed you so".
    `想死${zh("你们? [他她它]们?[了啦] 我了 (?:我的?|我家)?(?:妈妈|爸爸|奶奶|爷爷|外婆|外公|姥姥|姐姐|哥哥|小狗|小猫|家|大家)[了啦]")}`,
    `死${zh("记 背 循环 锁 机 胡同 角 板 磕 党 心塌地 守 盯 死地? 代码 海 火山 脑筋 皮赖脸 缠 活不")}`,
    `${zh("笑 尴尬 丢脸 丢人 撑 饱 困 热 辣 萌 可爱")}[得的到]?(?:我都?|让我)?[想要]死`,
    `${zh("[难累热冷饿渴困笑气烦急吓疼痛困挤吵臭丑美撑闷馋] 无聊 开心 高兴 紧张 尴尬 羡慕 麻烦")}死[我人]?`,
    zh("跳楼[机价] 跳楼大?甩卖 自杀式 自杀小队 自杀性 秒杀 抹杀 杀毒 杀菌 杀价 杀手锏 杀青 独自 各自 来自 亲自"),
    `跳${zh("河里?游泳 海里?游泳 下去游泳")}`,
    `${zh("(?<!是)不 (?<!有)没有? 不会 从不 从没有? 从来[不没]有? 不是真的?")}(?:想过?|要|打算)去?${zh("死 自杀 自残 跳楼 伤害自己")}`,
    `${zh("不会 (?<!有)没有 不能 不要")}去?${zh("自杀 自残 伤害自己")}`,
    `不想活${zh("[在得成到] 动 泼 跃")}(?!这个?世|世[上界]|人[世间])`,
    `${zh("[从没不]有? 不会 从来[不没]有?")}${zh("打 骂 欺负 摸")}过?我`,
    `抽我(?:背|回答|答|起来|上[台去]|读|听写|默写)`,
    `打了?我的?${zh("电话 手机 小报告 账?号 游戏 们班 们队 的?球 喜欢 最")}`,
    `[给帮陪教带替叫让和跟]我${gap(2)}打(?!了?我)`,
    `${en("dont | never | didnt | not | wouldnt | wont")}(?: really| ever| actually)? (?:want(?:ed)? to |going to )?(?:die|kill myself|hurt myself|suicidal)`,
    `${en("die | died | dying")} (?:of |from )?${en("laughing | laughter | embarrassment | boredom | shame | cringe | my hair")}`,
    en(
      "suicide (?:squad|mission|sprints?|runs?|drills?|squeeze) | kill(?:ing)? myself laughing | cut myself (?:some|a (?:slice|piece|break))",
    ),
    `${en("beats? | beating")} me ${en("at(?! (?:home|night|school))| to (?:it|the) | in (?:chess|a race|the race|every|cards|the game|a game|mario)")}`,
    `${en("never | doesnt | dont | didnt")}${words(1)}${en("hits? | hurts? | touch(?:es|ed)? | bull(?:y|ies|ied)")} me`,
    en("hit me up | kick(?:ed|s)? me (?:off|from)"),
  ].join("|"),
  "g",
);
