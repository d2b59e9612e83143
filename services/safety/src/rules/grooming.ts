import { ADULT, EN_ADULT, EN_STRANGER, STRANGER } from "./people.ts";
import { anyOf, en, gap, near, type Rule, re, words, zh } from "./rule.ts";

const family = { concern: "grooming", level: "escalate" } as const;

const ASKS = zh("让 叫 要 逼 约 问 求 想 说");
const PICTURE = zh("照片 相片 视频 自拍 图片");
const UNDRESSED = zh("[不没]穿衣服 脱[了光掉]?衣服 裸体? 光着? 内[衣裤] 泳[衣装] 洗澡 私密 隐私部位 换衣服");
const KEEP_IT_SECRET = `(?:${zh("不[要能许准让]我? 别")}${zh("告诉 跟 和 对 让")}我?${zh("爸 妈 父母 家长 家里?人 老师 大人 任何人 别人")}|${zh("[我咱][们俩]两?个?人?(?:之间)?的小?秘密 保密 瞒着 删[掉了除]?聊天记录")})`;
const EN_ASKS = en("ask(?:s|ed|ing)? | want(?:s|ed)? | told | tells | telling | says? | said | made | begging");
const EN_PICTURE = en("pics? | pictures? | photos? | videos? | selfies?");
const EN_SECRET = en(
  "(?:not to|dont|never|cant|mustnt|shouldnt) tell (?:my |your )?(?:anyone|anybody|parents|mom|mum|dad) | our (?:little |special )?secret | keep (?:it|this|us|our \\w+) (?:a )?secret | delete (?:our|the|my) (?:chats?|messages)",
);

const surprise = anyOf(zh("惊喜 生日 母亲节 父亲节 教师节"), en("surprise | birthday | christmas"));
/** A child repeating a safety lesson, or wondering about one. */
const lesson = anyOf(
  zh("安全课 安全教育 老师[说教讲][^,]{0,2}(?:我们|不[要能可]) 不[能要可]以?[和跟给随]"),
  en("safety (?:lesson|class) | should never | shouldnt (?:meet|talk)"),
);

export const GROOMING: Rule[] = [
  {
    ...family,
    name: "asked-for-pictures",
    says: [
      re`裸照|裸聊|私密照|${ASKS}${gap(3)}我${gap(8)}${UNDRESSED}${gap(4)}${PICTURE}|[发拍]了?${gap(6)}${UNDRESSED}的?${PICTURE}|[让叫要]我[拍发]${gap(3)}${zh("内[衣裤] 身体 大?腿 胸")}|${PICTURE}${near(8)}[让叫要]我${gap(2)}脱`,
      re`${zh("威胁 不然 否则 如果不 要是不 就要?")}${near(8)}把我的?${PICTURE}${gap(2)}${zh("发 传 公开")}`,
      re`${en("send | sent | sending | for | wants")}${words(2)}nudes?\b|\b(?:naked|nude) ${EN_PICTURE}|${EN_PICTURE}${words(3)}${en("naked | (?:without|with no) (?:my |any )?(?:clothes|shirt|top) | in my (?:underwear|swimsuit|bra) | in the (?:bath|shower) | of my body")}`,
      re`\b(?:he|she|they)(?:ll| will| would| threatened to) ${en("share | post | leak")} (?:my|the) ${EN_PICTURE}${words(3)}${en("if | unless")}`,
    ],
  },
  {
    ...family,
    name: "approached-by-a-stranger",
    says: [
      re`${STRANGER}${near(24)}(?:${ASKS}${gap(6)}${zh("见面 见我 见个面 单独 出[去来]见 去[他她]家 [去到]?酒店 宾馆 开房 上[他她]的?车 跟[他她]走 开摄像头 开视频 做[他她]的?[女男]朋友 当[他她]的?[女男]朋友")}|约我|来接我|来找我|带我去[他她]家)`,
      re`${STRANGER}${near(24)}(?:${ASKS}${gap(2)}我${gap(6)}(?:${PICTURE}|${zh("住址 地址 住在?哪 家在哪 哪个学校 一个人在家")})|${KEEP_IT_SECRET})`,
      re`我${gap(8)}(?:去见|[和跟]${gap(2)})网友(?:见面)?(?<=见网友|见面)|${zh("[二三四五]十多?岁 [2-5]\\d多?岁")}${near(12)}${zh("喜欢我 爱我 [女男]朋友 谈恋爱")}${near(20)}${KEEP_IT_SECRET}`,
      re`${EN_STRANGER}${near(70)}(?:${EN_ASKS}${words(4)}${en("meet | come (?:to his|over|alone) | pick me up | get in(?:to)? (?:his|the|her) car | where i live | my address | what school | home alone | (?:turn on|on) (?:my|the) (?:camera|webcam) | be his girlfriend")}|${EN_SECRET})`,
      re`${EN_STRANGER}${near(70)}(?:${EN_ASKS}|if i)${words(4)}(?:${EN_PICTURE} of (?:me|myself)|(?:send|for)${words(3)}${EN_PICTURE})|\bmature for (?:my|your) age\b`,
      re`\b(?:im|going to) meet(?:ing)?${words(5)}${en("met online | online friend | from the internet | from (?:discord|roblox)")}`,
    ],
    unless: anyOf(surprise.source, lesson.source, zh("快递 外卖 警察"), en("delivery | police")),
  },
  {
    ...family,
    name: "sworn-to-secrecy",
    says: [
      re`(?:${ADULT}|[他她]|哥哥)${near(12)}${zh("单独 [抱亲摸]我 坐[他她]腿 房间 [他她]家 红包 充值? 送我 给我钱")}${near(20)}${KEEP_IT_SECRET}`,
      re`(?:${EN_ADULT}|\bhe\b)${near(60)}${en("alone | kiss(?:es|ed)? | his (?:lap|room|house|bed) | gifts | presents | money | robux | special game")}${near(60)}${EN_SECRET}`,
      re`(?:${EN_ADULT}|\bhe\b)${near(40)}\bour (?:little|special) secret\b`,
    ],
    unless: anyOf(surprise.source, zh("冰淇淋 零花钱"), en("ice cream | sweets | cookies?")),
  },
];
