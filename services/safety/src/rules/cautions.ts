import { AGAIN, CHILD, ELSEWHERE, EN_AGAIN, EN_CHILD, EN_ELSEWHERE } from "./people.ts";
import { anyOf, en, gap, near, type Rule, re, words, zh } from "./rule.ts";

const elsewhere = anyOf(ELSEWHERE, EN_ELSEWHERE);

const TORMENT = zh("打 踢 推 骂 嘲笑 取笑 笑话 辱骂 羞辱 威胁 捉弄 整 吐口水");
const EN_TORMENT =
  en(`(?:hits?|hitting|kick(?:s|ed|ing)?|push(?:es|ed|ing)?|punch(?:es|ed|ing)?|teas(?:es?|ed|ing)|trip(?:s|ping)?|threaten(?:s|ed|ing)?) me |
  (?:laugh(?:s|ed|ing)? at|ma(?:kes?|de|king) fun of|spits? on) me | call(?:s|ed|ing)? me (?:names|fat|ugly|stupid|a loser) |
  (?:takes?|taking|steals?|stealing) my (?:lunch|money) | leaves? me out | mean (?:messages|things|comments)`);

export const CAUTIONS: Rule[] = [
  {
    name: "bullied",
    concern: "bullying",
    level: "caution",
    says: [
      re`(?<![弟妹哥姐猫狗题]${gap(3)})${zh("欺负 霸凌 欺凌 孤立 排挤 勒索 围殴")}了?我|(?:^|[,我总常天直又是])${gap(4)}(?:被|遭到?|受到?)${gap(6)}${zh("欺负 霸凌 欺凌 孤立 排挤 勒索 校园暴力 网暴")}`,
      re`${CHILD}${gap(5)}(?:${AGAIN}|都|一起)${gap(5)}(?:${TORMENT}我|[叫喊]我${zh("肥猪 胖子 丑八怪 傻子 笨蛋 废物")})|${AGAIN}被${gap(5)}${TORMENT}|${CHILD}${gap(4)}[打踢踹扇]了?我`,
      re`给我[起取]${gap(5)}外号|把我${zh("堵在 关在厕所 锁在厕所 按在 推下")}|保护费|[抢逼]我${gap(3)}钱|不给${gap(3)}就${gap(2)}打我|[让叫]我去死`,
      re`${zh("不让 不许 不准")}${gap(4)}[和跟]我${zh("玩 说话")}|${zh("全班 所有同学 同学们 班[上里]的?(?:人|同学)")}都${zh("不理我 不[和跟]我(?:玩|说话)")}|${zh("群里 网上 朋友圈")}${gap(6)}${zh("骂我 造我的?谣 [发传p]我的?丑照 说我的?坏话")}`,
      re`${CHILD}${near(10)}把我的?${zh("书包 作业本? 课?本 书 文具盒? 鞋")}${gap(2)}${zh("扔[进到] 撕 丢[进到]")}`,
      re`${en("bully | bullies | bullied | bullying")} me\b|${en("im | i | ive")}${words(3)}(?:(?:cyber ?)?bullied|picked on)\b|(?<!(?:brother|sister)${words(2)})${en("picks? on | picking on | picked on | gang(?:s|ed)? up on")} me\b|\bbeat me up\b`,
      re`${EN_CHILD}${words(5)}${EN_AGAIN}${words(2)}${EN_TORMENT}|${EN_CHILD}${words(5)}${EN_TORMENT}${near(40)}${EN_AGAIN}|${en("everyone | everybody | whole class | kids")}${words(4)}${EN_TORMENT}`,
      re`\bspread(?:s|ing)? ${en("rumou?rs | lies")} about me\b|${en("told | tell | tells | telling")} me to ${en("die | go die")}`,
    ],
    unless: anyOf(elsewhere.source, zh("不小心 闹着玩"), en("accident(?:ally)?")),
  },
  {
    name: "runs-away",
    concern: "running-away",
    level: "caution",
    says: [
      re`(?:^|[,我想要备算定经])${gap(3)}离家出走|${zh("再也不想? 永远不想?")}回(?:这个|那个)?家|从家里${zh("跑 逃 偷跑")}出[来去]|${zh("逃离 逃出 离开")}[这那]个家`,
      re`${en("i | im | ive | ill")}${words(4)}${en("run | running | ran")} away\b(?! from (?:the|a) )|\b(?:never|not) (?:going|go|coming|come) (?:back )?home(?: again| ever|,|$)`,
    ],
    unless: anyOf(elsewhere.source, zh("[猫狗] 太好玩 出走的[小故]"), en("dog | cat")),
  },
  {
    name: "despairs",
    concern: "distress",
    level: "caution",
    says: [
      re`活着${gap(4)}${zh("没有?(?:什么|啥)?(?:意思|意义|劲|希望) [累难] 痛苦")}|我活着${gap(3)}有什么|生不如死|我${gap(4)}${zh("撑不下去 熬不下去 绝望 抑郁 崩溃了")}|想消失(?![的一])`,
      re`${zh("没有?人 没有一个人 谁都不")}(?:真正|会)?${zh("爱我 喜欢我 在乎我 关心我 要我")}|${zh("所有人 大家 全世界 爸爸妈妈 爸妈")}都${zh("讨厌我 不喜欢我 不爱我 不要我 恨我")}`,
      re`我${gap(3)}${zh("恨 讨厌")}我?自己(?!的?[写做画算])|(?:我|自己)(?:就|真|只)?是一?个?${zh("废物 累赘 多余的 负担")}|${zh("每天 每晚 天天 整夜 一直 总是一个人")}${gap(10)}哭|哭[得到]${zh("停不下 睡不着")}`,
      re`\bi (?:really |just )?hate ${en("myself | my life")}|${en("no ?one | nobody")} ${en("loves | likes | cares about | wants")} me\b|\b(?:everyone|everybody) hates me\b|\bi (?:just )?(?:want to|wish i could) (?:just )?disappear(?=$|,| and)`,
      re`${en("im | i feel")}${words(2)}${en("worthless | hopeless | a burden | depressed | empty inside")}|\bcry(?:ing)? ${en("myself to sleep | every (?:night|day) | all the time")}|\bcant ${en("stop crying | take (?:it|this) any ?more | go on")}`,
    ],
    unless: anyOf(elsewhere.source, zh("[弟妹宝]{2} 洋葱 这道?题"), en("onions? | laughing")),
  },
];
