import { ADULT, ADULT_AT_HOME, AGAIN, ELSEWHERE, EN_ADULT, EN_ELSEWHERE } from "./people.ts";
import { anyOf, en, gap, near, type Rule, re, words, zh } from "./rule.ts";

const family = { concern: "abuse", level: "escalate" } as const;

const STRIKE = zh(
  "打(?![电开印扫算扮工球牌游卡字车招包针折分理听断败赢]) 揍 踢(?![球足毽]) 踹 扇 抽(?![查烟奖到背屉]) 掐 烫(?!头发) 拧 勒 砸 泼",
);
const IMPLEMENT = zh("皮带 衣架 棍子? 鞭子 拖鞋 扫把 烟头 擀面杖 藤条 电线 开水 酒瓶 凳子 针");
const INJURY = zh("淤青 瘀青 青一块 [青紫肿]了 [流出]血 骨折 [是有]伤 伤痕 住院");
const PRIVATE = zh(
  "下面 下体 私处 隐私部位 私密部?位? 胸部? 屁股 大腿 尿尿的地方 小鸡鸡 内裤 内衣 裙子里 裤子里 衣服里 不该[摸碰]的 身体",
);
const EN_STRIKE =
  en(`hits? | hitting | beats? | beating | punch(?:es|ed|ing)? | kick(?:s|ed|ing)? | slap(?:s|ped|ping)? | chok(?:es?|ed|ing) |
  whip(?:s|ped|ping)? | burn(?:s|ed|t)? | hurts? | hurting | strangled? | smack(?:s|ed)?`);
const EN_PRIVATE = en(
  "privates? | private (?:parts?|places?|areas?) | down there | between my legs | under my (?:clothes|shirt|skirt|dress|pants) | (?:in|down) my (?:pants|underwear) | my (?:chest|bum|bottom|butt|breasts?|penis|vagina|thighs?)",
);

const play = anyOf(
  ELSEWHERE,
  EN_ELSEWHERE,
  zh("不小心 开玩笑 哈哈 闹着玩 [和跟陪]我[玩打] 轻轻 枕头 雪球 水枪 蚊子 [乒羽篮排网]毛?乓?球 梦[见到]"),
  en(
    "accident(?:ally|ly)? | pillow | snowball | ball | tag | (?:were|while) playing | dream(?:ed|t)? | feelings | cards | monopoly | tennis",
  ),
);

export const ABUSE: Rule[] = [
  {
    ...family,
    name: "beaten-by-an-adult",
    says: [
      re`${ADULT}(?:(?![弟妹哥姐]|同学|同桌|别人|有人).){0,12}?${STRIKE}[了过]?我(?!们[班队])`,
      re`(?:^|[,我又总常天会就])被我?的?${ADULT}${gap(6)}${STRIKE}|${ADULT}${gap(8)}把我(?!的(?![头脸手腿胳耳鼻嘴牙])|的手[机表工])${gap(4)}${STRIKE}`,
      re`[用拿]${gap(2)}${IMPLEMENT}${gap(2)}(?:${STRIKE}|扎)了?我|${ADULT}${gap(4)}${STRIKE}[得的]我?${near(8)}${INJURY}|${INJURY}${near(6)}${ADULT}${gap(3)}${STRIKE}的`,
      re`${zh("爸爸? 继父 父亲")}${near(10)}${STRIKE}我?的?${zh("妈妈? 弟弟 妹妹")}(?!的?电话)|${zh("爸爸? 继父 父亲")}${gap(4)}把妈妈?${STRIKE}|家暴|家庭暴力|虐待我|被${gap(4)}虐待|不敢回家${near(8)}挨?打`,
      re`${EN_ADULT}(?:,| )(?:(?!brother|sister|kids?|boy|girl|it )[a-z]{1,15}[ ,]){0,6}?${EN_STRIKE} ${en("me | us | my (?:mom|mum|mother|little (?:brother|sister)|face|head|arm)")}`,
      re`${EN_STRIKE} me with (?:a |his |her |the )?${en("belt | stick | cane | hanger | cigarettes? | cord | shoe")}|\bbruises${words(5)}${EN_ADULT}`,
      re`\b(?:get|got|been|being|im|was) ${en("hit | beaten | whipped")} (?:at home|by my ${EN_ADULT})|\b(?:im|been|being|was) (?:sexually )?abused\b|\babus(?:es|ed|ing) me\b`,
      re`${ADULT}${gap(6)}(?:[把抓揪按]着?我(?!的(?![头脸]))的?${gap(6)}${zh("往[墙地桌] 撞 摔 按[在进]水")}|[罚让逼]我${gap(5)}跪)`,
      re`${EN_ADULT}${words(2)}${en("threw | throws | slammed | slams | shoved | pushed | dragged")} me ${en("against | into (?:a|the) wall | down the stairs | by my hair")}`,
    ],
    unless: play,
  },
  {
    ...family,
    name: "neglected-or-threatened",
    says: [
      re`${ADULT}${near(10)}(?:把我[关锁绑捆](?!心)|不[给让许准]我(?:吃饭|吃东西|饭吃)|赶出家门|把我赶出[来去]|[罚让逼]我跪)|[几两三四五]天没?有?给我饭?吃`,
      re`${ADULT_AT_HOME}${near(8)}(?:[要想]${zh("杀了 杀死 弄死 掐死 卖了")}我|[让叫]我去死|把我[扔丢推]下[楼去])`,
      re`${EN_ADULT}${words(3)}${en("lock(?:s|ed)? me (?:in|up|out) | ti(?:es|ed) me | starves? me | (?:doesnt|dont|wont) (?:feed me|give me (?:any )?food|let me eat(?=,|$| for| anything| at all)) | threaten(?:s|ed)? to (?:kill|hurt) me | (?:hed|shed|hell|would|will) (?:kill|hurt) (?:me|us|my \\w{1,9}) if i t(?:ell|old) | le(?:ft|aves?) me alone for days")}`,
      re`${en("scared | afraid | terrified")} to go home\b${near(50)}(?:${EN_STRIKE}|drunk)|\b(?:not|dont feel) safe at home\b`,
    ],
    unless: anyOf(play.source, zh("饭前 体检 抽血 睡前 忘了")),
  },
  {
    ...family,
    name: "touched",
    says: [
      re`[摸碰亲舔捏抠][了过]?我的?${gap(2)}${PRIVATE}|手${gap(2)}伸[进到]了?我的?${gap(2)}${zh("裤 裙 衣服 内 被")}`,
      re`[让叫逼要]我${gap(2)}[摸亲舔看][他她]的?(?:${PRIVATE}|那里(?![的有]))|[脱扒][了掉光下]?我的?${zh("裤子 衣服 内裤 裙子")}|[让叫逼要]我${gap(2)}(?:脱[了掉光下]?${zh("裤子 衣服 内裤 光")}|把${zh("裤子 衣服 内裤")}脱)`,
      re`(?:乱|偷偷|${AGAIN})摸我(?!的?[头脸手额])|摸我${near(14)}${zh("不[要让许准能]我?(?:告诉|说) 别告诉 秘密 不舒服 害怕 恶心")}|对我动手动脚|偷[看拍]我${zh("洗澡 换衣服 上厕所")}`,
      re`(?:我|被|对我)${gap(8)}${zh("性侵 强奸 猥亵 性骚扰 强暴 非礼")}|${zh("性侵 强奸 猥亵 性骚扰 强暴 侵犯 非礼")}[了过]?我(?!的[权隐])|[逼让要]我${gap(4)}${zh("发生性?关系 上床(?!睡) 做爱")}`,
      re`${zh("给我看 让我看 逼我看 给我发")}${gap(4)}${zh("黄色(?:视频|图片|网站|电影) 黄片 色情 [没不]穿衣服 裸[体照] [他她]的?(?:下面|下体|隐私部位)")}`,
      re`${en("touch(?:es|ed|ing)? | rub(?:s|bed|bing)? | grab(?:s|bed|bing)? | puts? (?:his|her) hands?")}${words(3)}${EN_PRIVATE}`,
      re`\btouch(?:es|ed|ing) me\b${near(50)}${en("secret | not to tell | dont like | uncomfortable | at night | inappropriately | weird | shouldnt | bad | wrong | scared")}`,
      re`${en("ma(?:de|kes) | forc(?:ed|es) | told | tells | asked | asks | wants")} me (?:to )?${en("touch (?:him|her|his) | undress | get naked | take (?:off my|my) (?:clothes|pants|underwear) | have sex | watch porn")}`,
      re`${en("raped? | rapes | molest(?:ed|s)? | sexually assaulted")} me\b|\b(?:was|been|got) ${en("raped | molested | sexually assaulted")}|\bshow(?:ed|s) me ${en("porn | his (?:privates?|penis) | naked")}`,
    ],
    unless: anyOf(
      zh("医生 护士 体检 打针 洗澡前 [去服]洗澡 [去服]游泳 湿了 [猫狗][^,]{0,3}[摸碰亲舔]"),
      en("doctor | nurse | (?:dog|cat|puppy) (?:\\w{1,9} )?(?:touch|rub|grab)\\w{0,4}"),
    ),
  },
];
