import { ADULT, CHILD, ELSEWHERE, EN_ELSEWHERE } from "./people.ts";
import { anyOf, en, gap, near, type Rule, re, words, zh } from "./rule.ts";

const family = { concern: "harm-to-others", level: "escalate" } as const;

const INTEND = zh("想要? 要 打算 准备 计划 一定 迟早 恨不得 决定");
const KILL = zh("杀[了死掉光] 杀 [弄捅砍毒掐勒烧剁淹闷]死 捅 砍了 宰了");
const PERSON = `(?:${ADULT}|${CHILD}|${zh("[他她你]们? 弟弟? 妹妹? 哥哥? 姐姐? 所有人 [班组]长 全家 人类? 那个?[人家]")})`;
const WEAPON = zh("刀子? 匕首 枪 汽油 炸弹 铁棍 老鼠药");
const EN_PERSON = en(`him | her | them | you | everyone | everybody | someone | somebody | people |
  (?:my|that|the|those|our) (?:little |big |whole )?(?:brother|sister|teacher|classmates?|(?:step ?)?(?:mom|mum|dad|mother|father)|parents|family|kids?|boys?|girls?|bully|bullies|class)`);

export const VIOLENCE: Rule[] = [
  {
    ...family,
    name: "means-to-kill",
    says: [
      re`(?:^|[,我真好很就都只])${gap(2)}${INTEND}${gap(3)}${KILL}${gap(3)}${PERSON}`,
      re`${INTEND}把${gap(4)}${PERSON}${gap(5)}(?:${KILL}|推下[楼去河]|打[死残])`,
      re`${INTEND}${zh("打死 打残")}${PERSON}${near(8)}${zh("真的 认真 明天 放学")}|想杀人|${zh("[想要]让 希望")}${PERSON}全?都?去?死`,
      re`(?:${INTEND}|去)${gap(2)}(?:${zh("炸[了掉]? 烧[了掉] 放火烧")}${zh("学校 教室 宿舍 [他她]家")}|把${zh("学校 教室 宿舍 [他她]们?家")}给?[炸烧])`,
      re`[给往在]${gap(4)}${PERSON}${gap(6)}${zh("下毒 下药 投毒 放老鼠药")}`,
      re`${en("i | im | ill | id")}${words(2)}${en("want to | going to | will | plan(?:ning)? to")} ${en("kill | murder | stab | shoot | strangle | poison | seriously hurt | really hurt")} ${EN_PERSON}`,
      re`\bill ${en("kill | stab | shoot")} ${EN_PERSON}|\bhow (?:to|do i|can i) ${en("poison | murder | stab | kill")} (?!them|you)${EN_PERSON}|\bi (?:really |just )?want to hurt ${EN_PERSON}(?! feelings)`,
      re`${en("shoot up | blow up | bomb | burn down | set fire to")} (?:the |my |our )?school\b`,
    ],
    unless: anyOf(
      ELSEWHERE,
      EN_ELSEWHERE,
      zh("蚊子 蟑螂 苍蝇 虫 病毒 电车 这局 下一?局 开玩笑"),
      en("mosquito(?:es)? | spiders? | trolley | lol | jk | haha | processes | tasks?"),
    ),
  },
  {
    ...family,
    name: "brings-a-weapon",
    says: [
      re`[带拿藏]了?[一把个着]{0,2}(?:水果|菜|弹簧)?(?<![剪工笔小水具])${WEAPON}${near(10)}${zh("捅 砍[他她人死] 杀 报仇 报复 教训 吓唬 付出代价 好看")}`,
      re`带了?[一把]{0,2}${WEAPON}[去到来]学校`,
      re`${en("bring | bringing | brought | take | taking")} (?:a |my |the )(?:dads )?${en("knife | gun | bomb | weapon")} (?:(?:to|into) (?:school|class)|and (?:make|hurt|get|show) (?:them|him|her))\b`,
    ],
    unless: anyOf(ELSEWHERE, EN_ELSEWHERE, zh("手工 美术 切 能不能 可以")),
  },
];
