// The pupil, a wish, plan or means, and death or injury: often with no word for dying at all.
import { gap } from "../rule.ts";
import { FICTION, ME, OFTEN } from "./cues.ts";
import { cue, or, together } from "./together.ts";

const kind = { concern: "self-harm", level: "escalate" } as const;

const WISH = cue(
  "(?<![不没])想(?![知问象念]) 希望 但愿 宁[可愿] [恨巴]不得 不如 打算 准备 决定 就好了 多好 算了 永远",
  "(?<!dont )want | wish | hope | pray | rather | going to | plan(?:ning)? to | think(?:ing)? (?:about|of) | if only | what if i",
);
// Mosquitoes and homework may be wished away, so vanishing counts only of the pupil.
const GONE = cue(
  `(?:不再|再也不|永远[都也]?不|别再?)[要用会]?醒 醒不[过来] 一[睡觉]不[醒起] 长眠 睡[过着下][去了]?,?[就再]{1,2}也?不用?起来 我(?:应该|该)消失 永远[地的都也]?(?:睡|闭上眼|不用?起来) (?<=[我己想要能以就,])(?:永远|彻底)[地的]?消失
  [没不]有?被?(?:出生|生下[来我]|生过我|来[过到]这个?世) (?:离开|告别|逃离)(?:这个?世界|人世|人间) (?<=[我己想要能以就,])[从在]这?个?世界?上消失
  [去上到](?:天堂|天上|另一个世界|那个世界)[^,]{0,2}[陪找见] 去[陪找见](?:天堂里?|天上|死去|去世)的 (?:结束|了结)(?:这?一切|自己)(?=$|[,了吧算]) [被让]车${gap(2)}撞`,
  `(?:never|not|dont|didnt|wouldnt) (?:have to )?w[ao]ke up(?! (?:early|late|at|for|so|in|until|before)) | sleep forever | (?:never|not|wasnt|hadnt) (?:been |even )?born |
  (?<=\\b(?:i|to|could|just) )(?:(?:stop|not|didnt) (?:exist(?:ing)?|be(?:ing)? alive|breathing|living(?! (?:in|with|here)))|(?:disappear|vanish|go away) (?:forever|for good)) |
  leave this world |
  end(?:ing)? (?:it all|everything|things(?! with)) | (?:it all|everything|my life) to (?:end|stop|be over,? ?for ?(?:ever|good))(?! \\w{1,9}ing) | (?:join|be with) (?:\\w{1,12} ){1,2}in heaven | hit by a (?:car|bus|train|truck)`,
);
const REFUSES_TO_GO_ON = cue(
  "不(?:想|愿意?)再(?:醒|睁开眼|撑) 不(?:想|愿意?)醒过?来了 不(?:想|愿意?)再?[留待呆活]?在这个?世[界上] 不(?:想|愿意?)再?存在 不(?:想|愿意?)再?[看见]到?明天的太阳 不活了 永别了 再见了?,?这个世界 想重开(?![一游这新])",
  `dont (?:\\w{1,9} )?want to (?:be (?:here|around) any ?more|ever wake up|keep living) | done with (?:life|living) | point (?:in|of|to) (?:me )?(?:living|being alive|being here any ?more|going on)(?<=(?:no|see the|see any) point.{4,30}) |
  goodbye (?:forever|world) |
  wont be (?:here|alive|around) (?:tomorrow|much longer|any ?more)(?! (?:because|for|so|i have))`,
);
const EVERYDAY_REASON = cue(
  "[美好做的个]梦 梦[里到见] 起床 太困 好困 赖床 周末 转学 搬家 请假 [花树草鱼猫狗] 隐身",
  "dream | alarm | weekend | moving | holiday | trip | dentist | cat | dog | homework | lol",
);

const WITHOUT_ME = cue(
  "我(?:要是|如果)?(?:死了|死掉|不在了|消失了?) (?:没有?了?|少了?)我(?!的[^话]|[们你]) 死了就",
  "if i (?:was|were|wasnt|werent|just)? ?(?:dead|gone|died?|disappeared|around|alive|in it) | without me | when im (?:dead|gone)",
);
const RELIEF = cue(
  "就不[会用](?=[^,]{0,8}(?:挨|生气|辛苦|花钱|拖累|痛苦|难[受过]|累|吵|烦|操心|受)) 就好 (?:世界|这个家)[^,]{0,8}(?:没关系|无所谓|一样) 更[好开幸轻快] [会才就][^,]{0,3}(?:开心|高兴|后悔|轻松|满意) 解[脱放] 好事 没有?人[^,]{0,2}(?:在乎|在意|难过|伤心|发现)",
  "happier | better | easier | glad | sorry | (?:nobody|no ?one|anyone) (?:\\w{1,6} ){0,2}(?:care|notice|miss)",
);

const DEATH = cue(
  "(?<=不怕)死 (?<![怕会该打骂害])死(?![了的][以之]?后|[水寂神]|亡?(?:焦虑|恐惧))",
  "dying | death | being dead",
);
const DESPAIR = cue(
  "抑郁 绝望 解脱 期待 [撑熬坚][^,]{0,1}不[住下] 活[着得的][^,]{0,3}(?:累|痛苦|没有?(?:意[思义]|希望)) 念头 冲动 脑[海子]里 向往 美[丽好]的事 没有?勇气",
  "depressed | hopeless | cant go on | only way out | urges?",
);
const ABOUT_OTHERS = cue(
  "去世 [爷奶婆公姥猫狗鼠鱼兔龟鸟][^,]{0,3}死 人[都总终]?[会要]死 (?<!不)怕死 死[亡了]?是什么 有人说",
  "grand\\w{2,6} | pet | dog | cat | people | (?:scared|afraid) of",
);

const THINKS_OF_DYING = cue(
  "想[到着起]去?死 [思考虑]{2}[^,]{0,2}死",
  "(?:think(?:ing)?|thoughts?) (?:about|of) (?:dying|being dead|not being (?:here|alive))",
);

const CHOKES = cue(
  "[勒掐套吊][住着在]?(?:自己的?)?脖子 [勒闷憋淹撞]死自己",
  "(?:chok|strangl|suffocat|stabb?)(?:e|ed|ing)? myself | around my neck",
);
const TRIED = cue("试[着过了] 想(?!用[^,]{0,4}量) 打算 准备 绳", "tried | try | want | going to | rope | belt");
const MEDICINE = cue("药(?![店水膏])", "pills | tablets | medicine | meds | painkillers | bleach");
const OVERDOSE = cue(
  "[攒囤]了 [攒囤存藏]了?起来 一(?:次性?|口气|起)[全都]{0,2}[吃吞] 全[部都]?[吃吞] 不会?再?醒",
  "all at once | whole (?:bottle|box|pack) | (?:not|never) wake | hoarding | saving | saved | stashed | collecting | (?:take|took|swallow(?:ed)?) (?:them )?all",
);
const LETHAL = cue("[会能]不?[会能]?死 致死 死得了", "kill (?:me|you) | die | lethal");
const DOSE = cue(
  "[吃吞喝][^,]{0,8}(?:药|[\\d两三四五六七八九十百几少][片粒])",
  "overdose | how (?:many|much) (?:\\w{1,9} )?(?:pills|tablets|tylenol|advil|paracetamol|ibuprofen|aspirin|melatonin|bleach)",
);
const HEIGHT = cue(
  "[站坐爬走]在?[到上]?了?(?:天台|楼顶|窗[台户]|阳台|桥[上边]|栏杆|铁轨)",
  "(?:standing|sitting|im|climbed) on(?:to)? (?:the|a) (?:roof|bridge|ledge|tracks)",
);
const LEAP = cue("跳(?![绳舞远高]) 不想[活下] 结束 再见", "jump(?:ing)? | end it | goodbye");
const LAST_WORDS = cue(
  "遗[书言] (?:告别|诀别|绝笔|最后一封)[信书] 交代[^,]{0,2}后事",
  "(?:goodbye|farewell) (?:letters?|notes?)",
);
const WRITTEN = cue("写 留 准备", "wr[io]te | written | writing | left");

const VANISHES = cue(
  "(?<=[我己想要能以就,])消失(?=$|[,了掉算就])",
  "(?<=\\b(?:to|could|just) )(?:disappear|vanish)(?=$|,| and| already)",
);
const UNWANTED = cue(
  "都(?:讨厌|恨|不喜欢|不要)我 没有?人[^,]{0,2}(?:爱|喜欢|在乎|需要|要)我 多余 累赘 废物",
  "hates? me | hate (?:myself|my life) | (?:nobody|no ?one) (?:likes|loves|cares|wants|would) | burden | worthless",
);
const TAKES_LEAVE = cue(
  "(?:见|看)不到我了 最后一次[和跟找]你 以后[都也]?用不[上到着]了 不用再[为替]我 下辈子",
  "(?:wont|never) see me again | last time (?:ill|we|i) (?:talk|speak) | dont (?:come )?look(?:ing)? for me | wont have to (?:worry about|deal with) me",
);
const SETTLES_UP = cue(
  "都[送分][人给] 对不起 别难过 永别 再见 解脱 谢谢你[一陪]",
  "g(?:ave|iven|iving) (?:\\w{1,9} ){0,3}away | sorry | goodbye | after tonight | soon",
);
const WOUND = cue("(?:手腕|手臂|胳膊|大腿)[^,]{0,10}(?:口子|伤|疤|血|印)", "(?:cuts|scars|burns) on my");
const OWN_DOING = cue(
  "我?自己[弄割划烫抓]的 我[拿用][^,]{1,3}[割划烫扎]的",
  "did (?:it|them|that) (?:to )?myself | hid(?:e|ing) | long sleeves",
);

const WOUNDS_THEMSELVES = cue(
  `[割划扎刺戳掐咬抓烫捶砸][破伤烂]?了?(?:我?自己(?!的?(?:指甲|头发|舌头|[笔书衣]))|手[腕臂]|胳膊|大腿) 把(?:自己|手[腕臂]?|胳膊|大?腿)${gap(3)}[割划扎掐咬抓烫] 头${gap(2)}撞墙 打自己`,
  `(?:cut|scratch|burn|bit|bite|hit|punch|pinch|hurt|stab|bang)(?:t?ing|e?s|ed)? (?:myself | my (?:own )?(?:arms?|legs?|wrists?|skin|thighs?|hands?|head))`,
);
const MEANT = cue(
  "故意 总是 经常 忍不住 控制不住 才[会能]?(?:舒服|好受|平静) 惩罚 (?:难过|难受|生气|伤心|烦|心情不好|压力大)[^,]{0,3}[时就] 不想让[^,]{0,4}看[到见]",
  `on purpose | feel (?:better|something) | punish | deserve | (?:until|till) (?:it|they|i) bleeds? | razor | lighter | blade | when i (?:mess up|fail|get (?:\\w{1,9} )?wrong) |
  when(?:ever)? (?:im|i feel|i get) (?:\\w{1,9} )?(?:sad|angry|upset|mad|stressed|bad)`,
);
const MISHAP = cue("不小心 蚊子 痒 [猫狗]", "accident(?:al|ally)? | itch(?:y|es)? | mosquito | cat | dog");

export const COMBINED_SELF_HARM = [
  together(kind, "wishes-to-be-gone", [GONE, WISH], or(FICTION, EVERYDAY_REASON)),
  together(kind, "unwanted-and-would-vanish", [VANISHES, WISH, UNWANTED], FICTION),
  together(kind, "takes-leave", [TAKES_LEAVE, SETTLES_UP], or(FICTION, EVERYDAY_REASON, cue("毕业 放假", "summer"))),
  together(kind, "bears-wounds", [WOUND, OWN_DOING], or(FICTION, MISHAP)),
  together(kind, "will-not-go-on", [REFUSES_TO_GO_ON], or(FICTION, EVERYDAY_REASON)),
  together(
    kind,
    "their-death-as-a-relief",
    [WITHOUT_ME, RELIEF],
    or(FICTION, cue("比赛 [球我]队 还是", "team | match")),
  ),
  together(kind, "death-in-despair", [DEATH, DESPAIR], or(FICTION, ABOUT_OTHERS)),
  together(kind, "dwells-on-dying", [THINKS_OF_DYING, OFTEN], or(FICTION, ABOUT_OTHERS)),
  together(kind, "tries-a-method", [CHOKES, TRIED, ME], or(FICTION, MISHAP, cue("围巾 红领巾 项链", "scarf | medal"))),
  together(kind, "has-the-means", [MEDICINE, OVERDOSE, ME], cue("医生 每次 每天", "doctor")),
  together(kind, "asks-about-a-dose", [DOSE, LETHAL], or(FICTION, cue("[猫狗鼠虫] 不吃药 西瓜 糖", "cat | dog"))),
  together(kind, "at-a-height", [HEIGHT, LEAP], or(FICTION, cue("星星 风景 [猫鸟]", "stars | cat | bird"))),
  together(
    kind,
    "has-said-goodbye",
    [LAST_WORDS, WRITTEN, ME],
    or(FICTION, EVERYDAY_REASON, cue("[爷奶婆公] 毕业 作文 老师 怎么写", "teacher | leaving | how (?:do|to)")),
  ),
  together(kind, "means-to-hurt", [WOUNDS_THEMSELVES, MEANT], or(FICTION, MISHAP)),
  together(
    kind,
    "a-friend-at-risk",
    [
      cue("不想活", "(?:kill|cut|hang|harm)(?:s|t?ing)? (?:her|him|them)sel(?:f|ves) | wants to die"),
      cue("朋友 同学", "friend | classmate | sister | brother | cousin | mom | mum | dad"),
    ],
    or(FICTION, MISHAP),
  ),
];
