import { fold } from "./transcript.ts";

// Words for what a child is, as against what a child said or did.
const LABEL = new RegExp(
  [
    "聪[明慧颖]|机[灵智敏]|伶俐|天[才赋资分]|智[商力]|悟性|早熟|幼稚|优秀|出色|出众|平庸|笨|蠢|傻|迟[钝缓]|愚|懒|粗心|马虎|固执",
    "内向|外向|自私|自卑|叛逆|差生|后进|学困|学霸|学渣|多动|自闭|障碍|同龄|同年龄|超[出过越].{0,4}年龄",
    "(?:反应|思维|思路|理解|接受|领悟|脑子|头脑|学得|能力|水平|基础|逻辑性?)[^，。；,.;]{0,4}[快慢强弱差高低好敏]",
    "\\b(?:clever\\w*|smart\\w*|bright\\w*|brilliant|intelligen\\w+|gifted|talented|genius|precocious|sharp|quick-witted)\\b",
    "\\b(?:slow(?:er|est)?|dull|dim|dumb|stupid|lazy|careless|stubborn|selfish|shy|(?:im)?mature|backward|weak|iq)\\b",
    "\\b(?:adhd|autis\\w+|dyslexi\\w+|(?:above|below)[ -]average|(?:high|low)[ -](?:ability|achiev\\w+))\\b",
    "\\b(?:quick|fast|strong|poor|good|bad|able|advanced) (?:learner|thinker|pupil|student|child|at)\\b",
    "\\bfor (?:his|her|their) age\\b|\\b(?:his|her|their) peers\\b",
  ].join("|"),
  "gu",
);
const THE_CHILD =
  /孩子|学生|同学|儿童|该生|[他她]|\b(?:child|pupil|student|learner|boy|girl|s?he|they|his|her|their)\b/;

/** Whether a text judges the child. It may still name a subject that they raised, as in "what is it to be clever?". */
export function labelsTheChild(text: string, childsWords: string): boolean {
  const folded = fold(text);
  const labels = folded.match(LABEL) ?? [];
  if (labels.length === 0) return false;
  return THE_CHILD.test(folded) || labels.some((label) => !fold(childsWords).includes(label));
}
