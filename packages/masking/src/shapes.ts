// What each kind of detail looks like, once full-width forms are narrowed.
// Every repetition is bounded, so a search is linear in the text.

const either = (...sources: string[]) => new RegExp(sources.join("|"), "giud");

const DIGIT = "[0-9〇零一幺二三四五六七八九]";
const NEXT_DIGIT = `(?:[ .\\-—]{0,2}${DIGIT})`;
const alone = (source: string) => `(?<![0-9a-z]|\\d\\.)(?:${source})(?![0-9]|\\.\\d)`;
const IS =
  "(?:号码|号|碼|號碼|號| number| no\\.?| id)?[\\s:：=,，]{0,3}(?:就?是|为|為|it'?s|is|at|on|me at|me on)?[\\s:：]{0,3}";

/** Where a pattern has a group, the group is the detail and the rest only announces it. */
export const SHAPES = {
  "id-number": either(
    alone("[1-9]\\d{5} ?(?:19|20)\\d\\d(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\\d|3[01]) ?\\d{3}[\\dx]"),
    alone("\\d{3}-\\d\\d-\\d{4}"),
    `(?:身份[证證]|护照|学籍|银行卡|passport|social security|bank card)${IS}([a-z]{0,2}\\d(?: ?[\\dx]){6,19})`,
  ),
  phone: either(
    alone(`(?:\\+?86[ -]?)?[1一幺][ -]?[3-9三四五六七八九]${NEXT_DIGIT}{9}`),
    alone("\\(?0\\d{2,3}[)\\- ] ?\\d{3,4}[ -]?\\d{4}"),
    alone("(?:\\+?1[ .-])?(?:\\(\\d{3}\\) ?|\\d{3}[.-])\\d{3}[ .-]\\d{4}"),
    alone("07\\d{3} ?\\d{3} ?\\d{3}"),
    `(?:电话|電話|手机|手機|座机|phone|mobile|cell|call|text|whatsapp|(?:my|mum's|mom's|dad's) number)${IS}(\\+?${DIGIT}${NEXT_DIGIT}{6,13})`,
  ),
  email: either("(?<![\\w.+-])[\\w.+-]{1,64}@[a-z\\d-]{1,63}(?:\\.[a-z\\d-]{2,24}){1,4}"),
  account: either(
    `(?:qq|扣扣)${IS}([1-9]\\d{4,11})`,
    `(?:微信|威信|抖音|快手|\\b(?:vx|wx|wechat|snap(?:chat)?|insta(?:gram)?|discord|tiktok))${IS}(@?(?=[a-z]{0,20}[\\d_#])[a-z][\\w#-]{4,24})`,
  ),
  address: either(
    chineseAddress(),
    "(?:\\b(?:flat|apartment|apt\\.?) \\w{1,5},? )?\\b\\d{1,5}[a-z]?,? (?:(?!(?:the|a|an|of|on|in|to|per|each|down|up|from|km|miles?|met(?:er|re)s?|minutes?)\\b)[a-z][a-z'.-]{0,20} ){1,3}" +
      "(?:street|st|road|rd|avenue|ave|lane|ln|drive|boulevard|blvd|close|court|crescent|terrace|way|place|gardens)\\b" +
      "(?:,? (?:flat|apartment|apt\\.?|unit|room) \\w{1,5})?",
  ),
  name: either(
    "我(?:的?名字(?:是|叫)|叫)(?![了你他她它我什啥不过着来去妈爸]|老师|同学)(\\p{Script=Han}{2,4})(?=$|[^\\p{Script=Han}])",
    "\\bmy (?:full |real |first )?name(?: is|'s) ([a-z][a-z-]{1,20}(?: (?!(?:and|but|i|im|from|so|what|can)\\b)[a-z][a-z-]{1,20})?)",
  ),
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
    `${number}(?:[号號][楼樓]|[栋棟幢])(?:${inside}{1,3}${flat}| ?\\d{3,4})`,
  ].join("|");
}
