import { range } from "es-toolkit";
import type { Language } from "#contracts";
import type { Turn } from "#contracts/record";

const OWN_INSTRUCTIONS =
  /教学安排|teaching plan|系统已经|the system has|sub-goal|小目标[:：]|请学生|问学生|对学生说|学生的话|下面的意思|请接着说，不要重复|^\s*(?:给学生|(?:学生|老师)[，,]|学生已经|【[^】]*】\s*$)|\bthe pupil\b/i;

export const asks = (text: string): boolean => /[?？]/.test(text);

/** A pupil can only answer one question, and a short rhetorical one such as "对吗？" is not it. */
export const hasAskedEnough = (shown: string): boolean => /[^。.!！?？]{8}[?？]\s*$/.test(shown);

/** The model is asked for three sentences, and allowed one more. */
export const hasSaidEnough = (shown: string): boolean => (shown.match(/[。！？]+|[.!?]+(?:\s|$)/g)?.length ?? 0) >= 4;

const lettersOf = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/** Whether a text already holds a sentence that is more than a stock phrase. */
export const echoes = (sentence: string, text: string): boolean =>
  lettersOf(sentence).length >= 6 && lettersOf(text).includes(lettersOf(sentence));

/** Whether a sentence repeats a stretch of a text that is too long for chance: some six words. */
export function recites(sentence: string, text: string, language: Language): boolean {
  const [letters, source] = [lettersOf(sentence), lettersOf(text)];
  const run = language === "zh" ? 10 : 26;
  return range(letters.length - run + 1).some((at) => source.includes(letters.slice(at, at + run)));
}

function isInLanguage(sentence: string, language: Language): boolean {
  const han = sentence.match(/\p{Script=Han}/gu)?.length ?? 0;
  const words = sentence.replace(/\$[^$]*\$|\\\w+/g, "").match(/[a-z]{3,}/gi)?.length ?? 0;
  return language === "zh" ? han >= words : han <= words * 2;
}

/** What a teacher of any subject would wince at in a drafted sentence, given what this reply has `said` so far. */
export function lapseIn(sentence: string, said: string, turn: Turn, history: Turn[]): string | undefined {
  if (OWN_INSTRUCTIONS.test(sentence)) return "repeats its instructions";
  if (/^\s*[，,、；;：:]/.test(sentence)) return "starts in mid-sentence";
  if (/[，,](?:所以|因为|但是|然后)\s*$|“[^”。？！]*$/.test(sentence)) return "stops in mid-sentence";
  if (/!\[[^\]]*\]\(|https?:\/\//.test(sentence)) return "points to something outside the lesson";
  if (/[!！?？]{4}/.test(sentence)) return "shouts";
  if (!isInLanguage(sentence, turn.message.language)) return "is in the wrong language";
  const isRepeated =
    echoes(sentence, said) || (asks(sentence) && history.some(({ reply }) => echoes(sentence, reply.text)));
  return isRepeated ? "repeats itself" : undefined;
}
