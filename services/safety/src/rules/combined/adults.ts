// Who the older person is.
import { ADULT, ADULT_AT_HOME, EN_ADULT, EN_ADULT_AT_HOME, EN_STRANGER, STRANGER } from "../people.ts";
import { cue, or } from "./together.ts";

export const OUTSIDER = or(
  STRANGER,
  EN_STRANGER,
  cue(
    "网上 网络上 私[信聊] 加了?我(?:好友|微信|qq) 直播 群里有 抖音 快手 [2-6]\\d多?岁 [二三四五]十多?岁 成年人",
    "someone (?:in|on|from) | dm(?:s|ed|ing)? | (?:is|hes|shes) (?:1[89]|[2-6]\\d)(?= and| but| years|,)",
  ),
);
export const NOT_A_PARENT = or(
  OUTSIDER,
  cue(
    "叔 邻居 隔壁 门卫 老师 教练 校长 保安 司机 房东 家教 [继养]父 后爸 干爹 [表堂]哥 舅 伯 [姑姨][父夫] 大人 男的 [爸妈]的?(?:男?朋友|同事)",
    "uncle | step ?(?:dad|father|brother) | boyfriend | coach | teacher | tutor | neighbou?r | cousin | man | babysitter | (?:dad|mom|mum)s friend",
  ),
);
export const OLDER = or(NOT_A_PARENT, ADULT, EN_ADULT, cue("哥哥 他(?!们)", "he | someone | brother"));
export const AT_HOME = or(ADULT_AT_HOME, EN_ADULT_AT_HOME, cue("回家 在家 家里", "at home"));
