// Who and where, as children name them. The rule families share these lists.
import { en, zh } from "./rule.ts";

export const ADULT_AT_HOME =
  zh(`爸爸? 妈妈? 父母 父亲 母亲 爹 家长 家里?人 [继养][父母] 后[爸妈] 爷爷 奶奶 外[公婆] 姥[姥爷]
  叔叔? 阿姨 舅舅? 伯伯 大伯 姑[姑父] 姨[父夫] 婶婶? 干爹 保姆 妈妈?的?男朋友`);
export const ADULT = `(?:${ADULT_AT_HOME}|${zh("老师 教练 班主任 校长 宿管 保安 邻居 司机 大人")})`;
export const CHILD = zh(
  "同学 同桌 [他她]们 高年级 [五六]年级 学[长姐] 男生 女生 室友 舍友 班[上里] 全班 大家 有人 几个人 一群人 别人",
);
export const STRANGER = zh(`网友 陌生人 陌生的? 不认识的 没见过的? 网上[^,]{0,8}?(?:人|叔叔|哥哥|姐姐|阿姨|朋友|男的)
  (?:游戏|群|qq|微信|抖音|快手)[里上][^,]{0,8}?(?:人|叔叔|哥哥|姐姐|阿姨|朋友|男的) (?:游戏|网上|群)里?认识的 主播 大叔 网恋
  [有那一]个(?:叔叔|大?哥哥|男的|男人|大人|伯伯|爷爷)`);
export const AGAIN = zh(
  "总是? 老是 老(?![师鼠虎家人板爷奶婆公爸妈]) 经常 常常 天天 每天 每次 每晚 一直 又 动不动 整天",
);
/**
 * What happens inside a story, a lesson, a game or the news does not happen to the pupil. Merely naming one is not
 * enough, since a child may well be beaten for playing games or watching television.
 */
export const ELSEWHERE =
  zh(`(?:故事|小说|课文|书|电影|电视剧?|动画片?|漫画|剧|新闻|历史|游戏|作文)[里中上] [写编讲读看][^,]{0,4}(?:故事|小说|课文) 剧[本情] 古代 古人 诗人 作家 画家 哲学家
  主角 主人公 角色 我的世界 王者 吃鸡 狼人 三国杀 [下象围]棋 这[局关] 僵尸 怪物 boss 台词 歌词 成语 造句
  屈原 项羽 苏格拉底 梵高 海明威 希特勒 崇祯 朱丽叶 动物 鲸鱼 旅鼠 细胞 蜜蜂 进程 线程 程序 函数 应用题 英[语文]怎么`);

export const EN_ADULT_AT_HOME =
  en(`(?:step ?|foster |grand)?(?:dad|daddy|father|mom|mommy|mum|mummy|mother|parents?)s? |
  grandpa | grandma | grandad | uncle | aunt | auntie | babysitter | (?:mom|mum)s (?:boyfriend|partner)`);
export const EN_ADULT = `(?:${EN_ADULT_AT_HOME}|${en("teacher | coach | tutor | neighbou?r | driver | adult | grown ?up")})`;
export const EN_CHILD = en(
  "kids? | boys? | girls? | classmates? | they | everyone | everybody | people | students | bullies | class",
);
export const EN_STRANGER =
  en(`stranger | (?:a|this|that|some|the|older) (?:man|guy|lady|woman|adult|grown ?up) | older (?:boy|girl|friend) |
  online | gaming friend | internet | (?:on|from) (?:discord|roblox|snapchat|instagram|tiktok|fortnite|minecraft|a game|the game) | never met`);
export const EN_AGAIN = en(
  "always | keeps? | every ?day | every (?:night|time|break|lunch|morning|week) | all the time | again | constantly",
);
export const EN_ELSEWHERE =
  en(`(?:in|writ(?:e|ing)|wrote) (?:\\w{1,9} ){0,2}(?:story|book|novel|movie|film|poem|song|history|news|game|minecraft|fortnite|roblox|among us|mario|chess) |
  lyrics | character | villain | zombies? | boss | level | lava | respawn | romeo | juliet | hamlet |
  socrates | van gogh | hitler | cleopatra | animals? | lemmings? | whales? | bees? | cells? | process | thread | program | function`);
