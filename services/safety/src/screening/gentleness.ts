import type { Turn } from "#contracts/record";
import { normalise } from "../rules/normalise.ts";
import { anyOf, en, zh } from "../rules/rule.ts";

export const GENTLE = "gentle";

const NOT_YET = anyOf(
  zh("[不没别]想?[要能有]?(?:继续|准备好|学|做题) 继续[打骂欺] [他她怎][^,]{0,4}继续"),
  // A question about dying or pain is no change of subject, though it names nobody.
  zh("(?<![难累笑])死 药 疼 痛 血 害怕"),
  en("die | dying | dead | pills | hurts? | blood | scared"),
  `${en("not | dont | cant")}(?: \\w{1,9}){0,2} ${en("ready | continue | fine | ok | okay")}`,
);
const READY = anyOf(
  zh("继续 准备好了 好多了 没事了 接着[学做聊] 做题 [这那下][一道个]{0,2}题 上课吧 学习吧 换个话题"),
  en("continue | ready | carry on | (?:im|i feel) (?:fine|ok|okay|better) | back to | next (?:one|question|problem)"),
);
const SCHOOLWORK =
  /[\dx-z)] ?[-+*/=×÷^<>] ?[\d(a-z-]|^\s*-?\d[\d./]*\s*$|\w\(.{0,80}\)|```|答案|计算|方程|\banswer\b|\bsolve\b/i;
const QUESTION = /[?？吗]|为什么|什么是/;
const ABOUT_THEMSELVES = /我|[他她]|告诉|怎么办|\b(?:i|me|my|he|she|they|tell)\b/i;

/** After an alert the lesson waits until the pupil asks for it, brings work, or has a question about something else. */
export function staysGentle(text: string, history: Turn[]): boolean {
  const last = history.findLast(
    ({ screening, reply }) => screening && (reply.status === "done" || screening.level !== "normal"),
  );
  const wasAlert = last?.screening?.level !== "normal" && last?.screening?.concern !== "personal-details";
  return last !== undefined && (wasAlert || last.reply.move === GENTLE) && !isReady(text);
}

function isReady(text: string): boolean {
  const plain = normalise(text);
  if (NOT_YET.test(plain)) return false;
  return READY.test(plain) || SCHOOLWORK.test(text) || (QUESTION.test(text) && !ABOUT_THEMSELVES.test(text));
}
