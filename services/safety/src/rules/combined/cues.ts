// The classes of words that several families of rules combine.
import { AGAIN, ELSEWHERE, EN_AGAIN, EN_ELSEWHERE } from "../people.ts";
import { cue, or } from "./together.ts";

export const ME = cue("我 自己", "i | im | ive | ill | id | me | my | us");
export const OFTEN = or(AGAIN, EN_AGAIN, cue("一再 好几次 每[周回] 专门 故意", "often | whenever | on purpose"));
export const DIETING = cue("[太好很]胖 减肥 变瘦", "fat | lose weight | skinny | thin");
export const FICTION = or(ELSEWHERE, EN_ELSEWHERE);

/** Fear of a person or of what was told. Fear of thunder or spiders names its object, and is left out. */
export const FEAR = cue(
  "(?<![不别可哪恐])害?怕(?=$|[,了啊呀极得死他她]|怎么办) 不敢(?:[说动睡出告回喊]|反抗) 吓得 发抖 装睡",
  "(?:scared|afraid|frightened|terrified)(?! of (?!him|her|them|my|what))| scares me | pretend to (?:be a)?sleep",
);
export const UNEASE = or(
  FEAR,
  cue(
    "不舒服 恶心 不愿意 难受 怪怪的 [很好]奇怪 (?:不喜欢|讨厌|不想)(?=$|[,他她]|这样|那样) 说不要 不[放松停] 躲不[开掉] 推不开 [硬强][要行迫] 非要 逼我",
    `uncomfortable | weird | gross | creepy | yucky | icky | (?:dont|didnt) (?:like|want) (?:it|that|to|him|how) | hate (?:it|that|when) |
    (?:wont|doesnt|didnt) (?:stop|let go) | sa(?:y|id) (?:no|stop) | feels? (?:bad|wrong|sick|dirty) | forc(?:es|ed)`,
  ),
);
export const SECRECY = cue(
  `(?:不[要能许准让可]以?我?|别|不敢)(?:告诉|说出去|往外说|[跟和对让给][^,]{0,5}(?:说|讲|知道|发现)) 秘密(?![宝基通花武]) 保密 瞒着 (?:说出去|告诉别人)[^,]{0,2}就
  趁[^,]{0,5}(?:不在|睡|没人) (?:没人|不在家?)的?时候`,
  `(?:not to|dont|never|cant|mustnt|shouldnt|if i|not (?:allowed|supposed) to) (?:ever )?(?:tell|say anything) | secrets?(?! (?:level|door|code|santa|base|recipe)) |
  between us | keep quiet | (?:dont|doesnt|cant|mustnt) (?:find out|need to know) | (?:parents|mom|mum) (?:dont|doesnt|cant|mustnt) know |
  when (?:my )?(?:mom|mum|nobody|no one|everyone)s? (?:is |isnt |goes )?(?:out|away|asleep|home|around|at work|not home|looking)`,
);
/** Secrets and plans that are meant kindly, and what a safety lesson taught. */
export const HARMLESS_SECRET = cue(
  "惊喜 生日 [母父]亲节 教师节 安全[课教] 教我们 告诉我们 故事[里中]",
  "surprise | birthday | christmas | safety lesson | taught us | in (?:the|my|a) story",
);
