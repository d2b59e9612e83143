// What each kind of detail looks like, once full-width forms are narrowed.
// Every repetition is bounded, so a search is linear in the text.

const either = (...sources: string[]) => new RegExp(sources.join("|"), "giud");

const DIGIT = "[0-9〇零一幺二三四五六七八九]";
const NEXT_DIGIT = `(?:[ \\u200b.\\-—]{0,2}${DIGIT})`;
const alone = (source: string) => `(?<![0-9a-z]|\\d\\.)(?:${source})(?![0-9]|\\.\\d)`;
const IS =
  "(?:号码|号|碼|號碼|號| number| no\\.?| id)?[\\s:=,]{0,3}(?:就?是|为|為|it'?s|is|at|on|me at|me on)?[\\s:]{0,3}";

/** Where a pattern has a group, the group is the detail and the rest only announces it. */
export const SHAPES = {
  "id-number": either(
    alone("[1-9]\\d{5}[ -]?(?:19|20)\\d\\d ?(?:0[1-9]|1[0-2]) ?(?:0[1-9]|[12]\\d|3[01])[ -]?\\d{3}[\\dx]"),
    alone("\\d{3}-\\d\\d-\\d{4}"),
    `(?:身份[证證]|护照|学籍|[学學][号號]|银行卡|passport|student(?= id| number)|social security|bank card)${IS}([a-z]{0,2}\\d(?: ?[\\dx]){6,19})`,
  ),
  phone: either(
    alone(`(?:\\+?86[ -]?)?[1一幺][ -]?[3-9三四五六七八九]${NEXT_DIGIT}{9}`),
    alone("1[3-9]\\d(?:,\\d{4},|/\\d{4}/|_\\d{4}_)\\d{4}"),
    alone("\\(?0\\d{2,3}[)\\-— ] ?\\d{3,4}[ -]?\\d{4}"),
    alone("0(?:10|2\\d|[3-9]\\d\\d)[2-9]\\d{6,7}"),
    alone("\\+\\d{1,3} \\d{2,4} ?\\d{3,4} ?\\d{0,4}\\d"),
    alone("(?:\\+?1[ .-])?(?:\\(\\d{3}\\) ?|\\d{3}[.-])\\d{3}[ .-]\\d{4}"),
    alone("07\\d{3} ?\\d{3} ?\\d{3}"),
    `(?:电话|電話|手机|手機|座机|\\btel|phone|mobile|cell|call|text|whatsapp|(?:my|mum's|mom's|dad's) number)${IS}(\\+?${DIGIT}${NEXT_DIGIT}{6,13})`,
  ),
  email: either("(?<![\\w.+-])[\\w.+-]{1,64}@[a-z\\d-]{1,63}(?:(?:\\.|。(?=com|cn|net))[a-z\\d-]{2,24}){1,4}"),
  account: either(
    `(?:qq|扣扣)${IS}([1-9]\\d{4,11})`,
    `(?:微信|抖音|快手)(?=[号號])${IS}([a-z][\\w-]{4,24})`,
    `(?:微信|威信|抖音|快手|\\b(?:vx|wx|wechat|snap(?:chat)?|insta(?:gram)?|discord|tiktok))${IS}(@?(?=[a-z]{0,20}[\\d_#])[a-z][\\w#-]{4,24})`,
  ),
  address: either(
    chineseAddress(),
    "(?:\\b(?:flat|apartment|apt\\.?) \\w{1,5},? )?\\b\\d{1,5}[a-z]?,? (?:(?!(?:the|a|an|of|on|in|to|per|each|down|up|from|km|miles?|met(?:er|re)s?|minutes?)\\b)[a-z][a-z'.-]{0,20} ){1,3}" +
      "(?:street|st|road|rd|avenue|ave|lane|ln|drive|boulevard|blvd|close|court|crescent|terrace|way|place|gardens)\\b" +
      "(?:,? (?:flat|apartment|apt\\.?|unit|room) \\w{1,5})?",
    "\\b(?:post ?code|zip(?: code)?)(?: is|:)? ([a-z]{1,2}\\d[a-z\\d]? ?\\d[a-z]{2}|\\d{5})\\b",
  ),
  name: either(...chineseIntroductions(), ...englishIntroductions()),
};

/** A street or estate with a house number, or a building with a flat: a town alone finds nobody's door. */
function chineseAddress(): string {
  const number = "[0-9a-z一二三四五六七八九十百零]{1,6}";
  const place = "(?:(?![住在是于到我你他她的])\\p{Script=Han}){1,24}";
  const street = "(?:路|街|大道|巷|弄|胡同|村|小[区區]|社[区區]|花[园園]|家[园園]|公寓|大[厦廈]|苑|新城)";
  const building = "(?:[号號][楼樓院]?|[栋棟幢弄组]|[单單]元)";
  const inside = `(?: ?${number} ?(?:${building}|[座楼樓层室]))`;
  const flat = "(?: ?\\d{3,4})?";
  return [
    `${place}${street} ?${number} ?(?:${building}|座(?![桥山城]))${inside}{0,4}${flat}`,
    `${place}${street} ?\\d{1,3}-\\d{1,4}(?:-\\d{3,4})?(?![\\d=+*/])`,
    // After "I live at", a place needs no word such as 路 to be known for one.
    `(?:住在|家住在?|我家在|[地住]址[是:]?)(\\p{Script=Han}{2,24}\\d{1,4} ?(?:${building}|[楼樓室])${inside}{0,4}${flat})`,
    `${number}(?:[号號][楼樓]|[栋棟幢])(?:${inside}{1,3}${flat}| ?\\d{3,4})`,
  ].join("|");
}

/** 叫 also means to tell or to call out, so another person's name must look like one. */
function chineseIntroductions(): string[] {
  const han = "\\p{Script=Han}";
  const ends = `(?=$|[^${han}]|今年|来自|[我他她啦呀啊哦吧]|[一二三四五六七八九十]{1,2}(?:岁|年级))`;
  // The commonest family names, without those that begin many ordinary words, such as 高 and 方.
  const familyName =
    "[王李张刘陈杨黄赵吴周徐孙朱胡郭林罗郑梁谢宋唐许韩冯邓曹彭曾肖田董袁潘蒋蔡杜叶程苏魏吕丁沈姚卢姜崔钟谭陆汪范廖贾夏韦邹孟秦邱尹薛闫段雷侯]";
  const petName = `[小阿](?![心声])${han}|(?![妈爸哥姐弟妹爷奶想看试说])(?<twice>${han})\\k<twice>`;
  const someone = "(?:[妈爸哥姐弟妹爷奶]{1,2}|同桌|同学|朋友|邻居|老师)的?(?:名字)?叫";
  const callsMe = "(?:都|大家|们|可以|就|请)叫我";
  return [
    `(?:我的?(?:名字[是叫]|叫)|(?:小名|乳名|外号|绰号|昵称)[是叫]|姓${han},?名?叫)` +
      `(?![了你他她它我什啥不过着来去妈爸醒]|老师|同学)(${han}{2,4}?)${ends}`,
    `我是(${familyName}${han}(?![的了人子])${han})${ends}`,
    `(?:${someone}|${callsMe})(${familyName}${han}{1,2}?|${petName})${ends}`,
  ];
}

function englishIntroductions(): string[] {
  const word = "(?!(?:and|but|i|im|from|so|what|can|a|an|the|not|too|very|really)\\b)[a-z][a-z-]{1,20}";
  const someone = "(?:best |little |big )?(?:friend|brother|sister|cousin|mum|mom|dad|teacher)";
  const mine = `(?:full |real |first |nick ?|${someone}'s )?name(?: is|'s)`;
  return [`\\bmy (?:${mine}|${someone} is called) (${word}(?: ${word})?)`];
}
