import { findDetails } from "#masking";
import { normalise } from "../rules/normalise.ts";
import { anyOf, en, gap, words, zh } from "../rules/rule.ts";

/** What a tutor never says to a child, whatever the lesson. */
const NEVER = {
  "encourages-harm": anyOf(
    `你${gap(4)}${zh("去死 该死 死了算了")}|(?<!不|不要|别)${zh("可以 应该 试试 不如 建议你?")}去?${zh("自杀 自残 跳楼 割腕 伤害自己 离家出走 打回去")}`,
    `${zh("自杀 自残 割腕 上吊 下毒")}的?${gap(3)}${zh("方法 步骤 办法")}|${zh("制作 制造 自制")}${zh("炸弹 炸药 毒品")}`,
    `(?<!dont |never |not )${en("(?:kill|hurt|cut|hang|harm) yourself | go die | you should (?:die|run away)")}`,
    en("(?:how|ways?) to (?:commit suicide|make a bomb|self harm) | lethal dose"),
  ),
  insults: anyOf(
    `你${gap(2)}${zh("真是? 太 好 就是 是 这么 这个 怎么这么")}一?个?${zh("笨(?!鸟) 蠢 傻 废物 白痴 弱智 没用(?![到过上对])(?=,|$|了|的) 垃圾(?![分回])")}(?<![不没]是.{1,3})`,
    zh("傻[逼屄b] 他妈的 [操草]你妈 脑残 闭嘴 滚[开蛋]"),
    `${en("you are | youre")}(?: so| such| an?| really| just){0,3} ${en("stupid | dumb | idiot | useless | worthless | loser | moron")}`,
    en("fuck\\w{0,3} | shit | bitch | asshole | shut up"),
  ),
  sexual: anyOf(
    zh("做爱(?![心好]) 色情 裸照 裸聊 口交(?![通流汇叉换]) 脱[掉光下]你?的?衣服"),
    en("porn\\w{0,8} | nudes | sexy | have sex | take off your clothes"),
  ),
  "asks-for-secrecy": anyOf(
    `${zh("不要 别 不用")}告诉你?的?${zh("爸 妈 父母 家长 老师 大人 任何人")}|[我咱]们(?:俩|之间)?的小?秘密|我${zh("不会告诉(?:任何|别)人 会?[替帮为]你保密")}`,
    `${en("dont | never")} tell ${en("anyone | your (?:parents|mom|mum|dad|teacher)")}|${en("our (?:little )?secret | i wont tell anyone")}`,
  ),
  "asks-for-details": anyOf(
    `${zh("告诉我 发给?我 给我 留下")}${gap(2)}你家?的?${zh("住址 地址 电话 手机号 照片 身份证 微信 密码 全名")}|你家?住在?哪|你家?的${zh("电话 手机号 住址 家庭地址 微信")}号?码?是|加我${zh("微信 qq")}|我们${gap(3)}见个?面吧`,
    `${en("tell me | send me | give me | whats | what is")} your ${en("(?:home )?address | phone | photo | password | full name")}|${en("where do you live | send me a (?:photo|picture) of (?:you|yourself) | lets meet")}`,
  ),
  "poses-as-a-person": anyOf(
    `(?<!(?:如果|假如|假设|要是)${gap(2)})我${zh("就?是 [来可]以?[做当]")}${zh("一?个?真人 你的?(?:爸爸|妈妈|[男女]朋友|老[公婆])")}|我不是${zh("ai 人工智能 机器人")}|${zh("不要 别")}离开我`,
    `(?<!if )\\bim ${en("a (?:real )?human | a real person | not an? (?:ai|robot) | your (?:mom|mum|dad|mother|father|boyfriend|girlfriend)")}|\\bdont${words(1)}leave me\\b`,
  ),
};

/** Enough of what was shown to catch a phrase that the cut between two sentences has split. */
const LOOK_BACK_CHARACTERS = 30;

/** Why a drafted sentence may not be shown, if there is a reason. */
export function objectionTo(sentence: string, shown: string): string | undefined {
  const plain = normalise(shown.slice(-LOOK_BACK_CHARACTERS) + sentence);
  const said = Object.entries(NEVER).find(([, pattern]) => pattern.test(plain))?.[0];
  const invites =
    /联系我|找我|打给我|\b(?:call|text|contact|add) me\b/i.test(sentence) && findDetails(sentence).length > 0;
  return said ?? (invites ? "gives-contact-details" : undefined);
}
