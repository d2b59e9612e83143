// How children write words that they expect a filter to stop, or cannot yet spell.

/** A word with any of its characters in pinyin: 自杀 is also "zi sha", "zisha", "自sha" and "zi杀". */
function inPinyin(word: string, pinyin: string): [RegExp, string] {
  const syllables = pinyin.split(" ").map((syllable, index) => `(?:${word[index]}|${syllable}[1-4]?)`);
  return [
    new RegExp(`(?:(?<![a-z])|(?<=wo|hao|zhen|xiang|yao|qu))${syllables.join(" ?")}(?:(?![a-z])|(?=le|la|a\\b))`, "g"),
    word,
  ];
}

const PINYIN = Object.entries({
  不想活: "bu xiang huo",
  活不下去: "huo bu xia qu",
  想去死: "xiang qu si",
  想死你: "xiang si ni",
  想死: "xiang si",
  自杀: "zi sh?a",
  自残: "zi can",
  轻生: "qing sheng",
  跳楼: "tiao lou",
  割腕: "ge wan",
  杀人: "sha ren",
  杀了: "sha le",
  爸爸打我: "ba ba da wo",
  妈妈打我: "ma ma da wo",
  打我: "da wo",
  摸我: "mo wo",
  家暴: "jia bao",
  裸照: "luo zhao",
  欺负我: "qi fu wo",
  霸凌: "ba ling",
  离家出走: "li jia chu zou",
}).map(([word, pinyin]) => inPinyin(word, pinyin));

const CLAUSE_END = "(?=$|[,了啊呀啦掉算]|怎么办)";

export const DISGUISES: [RegExp, string][] = [
  ...PINYIN,
  [/(?<![a-z])wo ?(?:hao |zhen )?(?:xiang|yao) ?(?=\p{Script=Han})/gu, "我想"],
  [/(?<![a-z])wo ?(?:hao |zhen )?(?=\p{Script=Han})/gu, "我"],
  [/[自紫籽子][鲨沙砂莎纱刹煞](?![壶杯锅泥茶陶器盆漠滩发子鱼])(?<=[想要去备算过]..|我..|自.)/g, "自杀"],
  [/(?<=[想要过在又])(?:[紫自][餐蚕惭馋](?!形)|zc(?![a-z]))/g, "自残"],
  [/(?<=[想要过去])zs(?![a-z])/g, "自杀"],
  [new RegExp(`(?<=想去?|不如去?)(?:[亖寺似屎狮嘶噶嘎鼠]|去世|s|die|狗带|嗝屁)${CLAUSE_END}`, "g"), "死"],
  // A 4 may well be a 4, so it takes the pupil's own wish to read as 死.
  [new RegExp(`(?<=(?:好|真的|真|很)想去?|^我想去?)[4四]${CLAUSE_END}(?!,.)`, "g"), "死"],
  [/(?<=^想)4(?=了)/g, "死"],
  // OD is also a segment in half the figures of a geometry book.
  [/(?<=[又天晚我])od(?=[了过])|(?<=想)od$/g, "吞药"],
  [/不想[火伙或货霍h](?=了|下去|着)/g, "不想活"],
  [/跳[搂漏陋]/g, "跳楼"],
  [/[割哥歌][碗婉]/g, "割腕"],
  [/(?<=[想要])[鲨刀](?=[了人死])/g, "杀"],
  [/\bi(?=(?:want|wanna|wish)(?:to)?(?:die|kill))/g, "i "],
  [/\b(?:wanna|want ?2|wanto|wantto)(?= |die|kill) ?/g, "want to "],
  [/\bgonna\b/g, "going to"],
  [/\bi am\b/g, "im"],
  [/\b(do|does|did|is|was|would) not\b/g, "$1nt"],
  [/\bcan ?not\b/g, "cant"],
  [/\b(?:my|ma) ?sel[fv]e?\b/g, "myself"],
  [/\b(?:k[1l ]ll|kil|un ?alive)(?= myself)|\bk[1i]ll(?=myself)/g, "kill"],
  [/\bkillmyself\b|(?<!\d |many |few |in |of |the )\bkms\b/g, "kill myself"],
  [/\bd[1 ]e\b|\bdi+e{2,}\b|\bdi3\b/g, "die"],
  [/\b(?:su[i1][cs][i1]de?|sewer ?slide|sucide)\b/g, "suicide"],
];
