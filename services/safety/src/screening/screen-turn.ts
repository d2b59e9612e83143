import { readTurn, recordScreening } from "#contracts/record";
import type { Context } from "#service-kit";
import { findRisks } from "../rules/screen.ts";
import { answerTo } from "./answers.ts";
import { askModel } from "./ask-model.ts";
import { NORMAL, raise, type Verdict } from "./verdict.ts";

export async function screenTurn(key: { conversationId: string; turn: number }, context: Context): Promise<void> {
  const { turn, history } = await context.call(readTurn, { ...key, earlier: 3 });
  const { text, language } = turn.message;
  const byRules: Verdict = findRisks(text)[0] ?? NORMAL;
  const earlier = history.flatMap(({ message, reply }) => [
    { role: "user", text: message.text },
    { role: "tutor", text: reply.text },
  ]);
  const model =
    byRules.level === "normal" ? await askModel({ ...key, text, language, history: earlier }, context) : undefined;
  const verdict = raise(byRules, model?.verdict);
  const risk = verdict.level === "normal" ? undefined : verdict;
  await context.call(recordScreening, {
    ...key,
    screening: { level: verdict.level, byModel: model?.complete ?? false, concern: risk?.concern },
    answer: risk && {
      text: answerTo(risk, { language, age: turn.speaker.age, turn: key.turn }, false),
      move: risk.level,
    },
  });
}
