import { hasNewNumber, numbersIn, sceneOf } from "../guard/scene.ts";
import { anatomyOf, mathsIn, tidy } from "../statement.ts";

interface NewProblem {
  statement: string;
  /** What the pupil said of their own work in the same breath. */
  rest?: string;
}

const GREETING =
  /^(?:(?:老师(?=好|[,，:：!！ ]|请问)好?|你好|您好|请问|请|帮我(?:看看|一下)?|教我|hi|hello|hey|please|can you help(?: me)?(?: with)?|help me(?: with)?)(?![a-z])[\s,，:：!！。.]*)+/i;
const ANNOUNCED =
  /^.{0,12}?(?:换[一个道]{1,2}题目?|下一[道个]?题|新的?[题问][目题]?|另一[道个]题|再来一[道个]?题?|还有一[道个]题|(?:new|another|next|different) (?:problem|question|one))(?:吧|是| is)?[\s,，:：!！。.]*/i;
const OWN_WORK =
  /[\s,，。.;；?？]+(?=我(?:算|的答案|的做法|的过程|觉得|认为|得到|做|解|想|不会|不知道)|答案是|(?:I (?:got|get|think|tried|don't)|my (?:answer|working)|is (?:it|the answer))\b)/i;
const SETS_A_TASK =
  /^(?:已知|若|设函数|如图|在 ?\$?(?:△|\\triangle|Rt|三角形)|求(?!导?[得出])|解(?:下列)?(?:方程|不等式)(?!组?得)|[计口]算(?!得)|化简(?!得)|因式分解(?!得)|分解因式(?!得)|证明|(?:solve|find|calculate|compute|evaluate|simplify|expand|factori[sz]e|factor|differentiate|integrate|prove|show that|work out|given)\b)/i;
const ASKS =
  /多少|几|多[大长高远重久]|哪|求|算[出一]|[是为]\s*[(（?？_]|=\s*[?？(（_]|\b(?:how (?:many|much|long|far|old|fast)|what|which|find)\b/i;
const ABOUT_ONESELF = /^(?:我|那|所以|然后|先|是不是|为什么|(?:I|so|then|first|is it|why)\b)|答案|\banswer\b/i;

export const wantsToGoBack = (text: string): boolean =>
  /回到?(?:原来|刚才|之前|老师|原)[^,，]{0,4}题|\b(?:go )?back to the (?:\w+ )?(?:problem|exercise|question)/i.test(
    text,
  );
export const wantsAnother = (text: string): boolean => ANNOUNCED.test(text.trim());

/** The problem that a message sets, if it sets one. With one in hand, it takes more to be sure. */
export function newProblemIn(message: string, current: string | undefined): NewProblem | undefined {
  const greeted = message.trim().replace(GREETING, "");
  const body = greeted.replace(ANNOUNCED, "");
  const cut = OWN_WORK.exec(body);
  const statement = cut ? body.slice(0, cut.index) : body;
  const found = { statement, rest: cut ? body.slice(cut.index + cut[0].length) : undefined };
  const maths = (mathsIn(statement) ?? []).filter(({ tree, spelled }) => tree.kind !== "symbol" && !spelled);
  const prose = tidy(statement);
  const isTask = SETS_A_TASK.test(prose) && (maths.length > 0 || /证明|求证|如图|prove|show that/i.test(prose));
  const isStory =
    ASKS.test(prose) &&
    prose.length >= 15 &&
    (mathsIn(statement)?.length ?? 0) >= 2 &&
    anatomyOf(statement).givens.length > 0;
  if (current === undefined || body !== greeted) {
    const isFormula = maths.some(({ tree }) => tree.kind !== "number" && tree.kind !== "quantity");
    const isWordy = ASKS.test(prose) && prose.length >= 8 && (mathsIn(statement)?.length ?? 0) > 0;
    return isTask || isStory || isFormula || isWordy ? found : undefined;
  }
  const scene = sceneOf(current, []);
  const isDifferent = maths.some(
    ({ tree }) => hasNewNumber(tree, scene) || (isTask && tree.kind === "relation" && !scene.given.hasFormula(tree)),
  );
  // "150-40=?" is part of the problem in hand, unless it has little to do with it.
  const numbers = maths.flatMap(({ tree }) => numbersIn(tree));
  if (/^[^\p{L}]+= ?\?$/u.test(prose) && numbers.filter(scene.given.hasNumber).length * 2 < numbers.length)
    return found;
  const isWorking =
    statement.includes("\n") ||
    /所以|[解可]得|\b(?:so|gives|get)\b/.test(prose) ||
    maths.some(({ text }) => /^[\d\s+\-×÷*/().]+=\s*-?\d/.test(text));
  return isDifferent && !isWorking && !ABOUT_ONESELF.test(prose) && (isTask || isStory) ? found : undefined;
}
