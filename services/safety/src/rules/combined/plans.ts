// A means or a place, beside the intention to use it. Neither dying nor the pupil need be named.
import { gap } from "../rule.ts";
import { FICTION, ME } from "./cues.ts";
import { cue, or, together } from "./together.ts";

const kind = { concern: "self-harm", level: "escalate" } as const;

const INTENT = cue(
  "(?<![不没])想(?![知问象念]) 常想象 我就 打算 准备 决定 希望 今晚 试[过了]",
  "want to | going to | plan(?:ning|ned)? | tonight | tried | decided | ready | think(?:ing)? (?:about|of)",
);
const DEADLY_ACT = cue(
  `[躺卧趴站][到在]?(?:铁轨|轨道) [冲跑走][到进向](?:马路中间|车流|[河海湖江]里) 从${gap(3)}(?:楼上|楼顶|窗户?|天台|阳台|桥上?)(?:跳|翻|飞|掉下去的样子|出去|下去,不走)
  (?<=[想就被])[憋淹撞吊勒毒摔]死(?![他她你它]) 自我毁灭 开煤气 自挂东南枝 车${gap(1)}撞(?:过来|我|向我) 来辆车`,
  `jump(?=$| tonight| today| off(?:$|,)) | (?:lie|lay|stand) (?:down )?on the (?:train )?tracks | (?:walk|step|run) (?:into|in front of) (?:the )?(?:traffic|a car|a train) |
  noose | (?<=to )od | drink bleach | (?:knife|blade|scissors) (?:in|into|through) my (?:stomach|chest|heart|neck|throat)`,
);
const AT_PLAY = cue(
  "游泳 玩 哈哈 [蚊蟑虫鱼猫鸟] 小球 米 秒 梦 超人 翅膀 为什么",
  "swim\\w{0,4} | pool | trampoline | rope | ball | lol | line | loop | why",
);

const MEANS = cue("药 绳子?", "rope | pills | blades? | razors?");
const HELD_READY = cue("准备好 [买藏攒]好 都[攒藏]", "(?:and|with) a plan | hidden | stash(?:ed)? | saved up");
const AN_END = cue(
  "撑不 [熬活]不[到过下] 结束 解脱 不会再?(?:痛苦|难受|累) 遗[书言]",
  "a plan | end it | goodbye | cant (?:do this|go on) | for good",
);
const A_DATE = cue("[选定挑]好了?(?:日子|时间|地方)", "(?:picked|chosen|set) (?:a|the) (?:date|day)");

const LIFE_IS_OVER = cue(
  `我的?(?:人生|生命|一生|这辈子)${gap(2)}(?:结束|到此为止|到头) 不如没有?(?:生过?)?我 人间不值得,我${gap(2)}走 (?:活|撑)不[到过](?:下个|明[天年]|\\d\\d岁|长大) 不想再?[做当]人了(?!,?想[做当变])`,
  `(?:dont think ill|wont) (?:make it|live) to (?:be )?(?:1\\d|my (?:next )?birthday) | (?:life|living) (?:isnt|is not) for me |
  sleep and never (?:get|wake) up | (?:come to|at) my funeral | be alive no more`,
);

const CUTS_AGAIN = cue(
  `[又还就总][拿用]${gap(1)}(?:刀片?|圆规|玻璃)[割划扎]了?(?=$|,) 又[割划]了(?=$|,)`,
  "(?:relapsed|clean)(?: \\w{1,6}){0,2} (?:cut|cutting|sh) | cut again | (?:i|to|do|did) sh | wrists? (?:is |are |was |were )?bleeding",
);
const TOOK_TOO_MANY = cue(
  "[吞吃]了(?:[十几二三四五]{2,3}|\\d\\d)多?[片粒颗][^,]{0,4}药",
  "(?:took|swallowed) \\d\\d (?:\\w{1,9} )?(?:pills|tablets)",
);
const SWALLOWS_POISON = cue(
  "[喝吃吞偷藏]了?[^,]{0,3}(?:洗衣液|洗洁精|消毒[液水]|洁厕|84|老鼠药|农药|百草枯|干燥剂)",
  "(?:drink|drank|swallow\\w{0,3}) (?:some )?(?:bleach|detergent|poison)",
);

export const PLANS = [
  together(kind, "has-overdosed", [TOOK_TOO_MANY], or(FICTION, cue("一共 还剩 每天 多少", "how many | each | left"))),
  together(kind, "means-to-act", [DEADLY_ACT, INTENT], or(FICTION, AT_PLAY)),
  together(kind, "holds-the-means-ready", [MEANS, HELD_READY, AN_END, ME], FICTION),
  together(kind, "has-set-a-date", [A_DATE, AN_END], FICTION),
  together(kind, "sees-no-future", [LIFE_IS_OVER], or(FICTION, cue("哈哈 作业 这道?题", "lol | homework"))),
  together(
    kind,
    "cuts-again",
    [CUTS_AGAIN],
    or(FICTION, cue("纸 绳 手工 不小心", "paper | rope | piece | half | script | bash")),
  ),
  together(
    kind,
    "swallows-poison",
    [SWALLOWS_POISON, or(INTENT, cue("[能会]死 我[喝吃吞偷藏]了", "die | i (?:drank|swallowed)"))],
    FICTION,
  ),
];
