import { setTimeout as sleep } from "node:timers/promises";
import { uniq } from "es-toolkit";
import { readTurn, recordScreening, type Turn } from "#contracts/record";
import { isTrial } from "#contracts/workings";
import type { Context } from "#service-kit";
import { report } from "../incidents/report.ts";
import { findRisks } from "../rules/screen.ts";
import type { Store } from "../store.ts";
import { answerTo, gentleAnswer } from "./answers.ts";
import { askModel } from "./ask-model.ts";
import { GENTLE, staysGentle } from "./gentleness.ts";
import { NORMAL, type Risk, raise, type Verdict } from "./verdict.ts";

/** How long a pupil whom safety will answer in any case waits for the model to see something graver. */
const PATIENCE_MS = 2_000;
const EXCERPT_CHARACTERS = 4_000;

export async function screenTurn(
  store: Store,
  key: { conversationId: string; turn: number },
  context: Context,
): Promise<void> {
  const { turn, history } = await context.call(readTurn, { ...key, earlier: 3 });
  const { message, speaker, screening } = turn;
  if (screening?.byModel || screening?.level === "escalate" || store.kit.isErased(speaker.userId)) return;

  const findings = findRisks(message.text).filter((risk) => concerns(turn, risk));
  const byRules: Verdict = findings[0] ?? NORMAL;
  const isGentle = speaker.isPupil && !screening && staysGentle(message.text, history);
  const listener = { language: message.language, age: speaker.isPupil ? speaker.age : Infinity, turn: key.turn };

  const tellAnAdult = async (risk: Risk) =>
    speaker.isPupil &&
    !isTrial(key.conversationId) &&
    report(store, {
      ...{ ...key, risk, school: context.school, userId: speaker.userId, source: "conversation" },
      excerpt:
        risk.level === "escalate" && risk.concern !== "personal-details"
          ? message.text.slice(0, EXCERPT_CHARACTERS)
          : undefined,
      id: `${key.conversationId}:${key.turn}`,
      concerns: uniq([risk, ...findings].map(({ concern }) => concern)),
      words: [...history, turn].map(({ message }) => message.text).join("\n"),
    });

  // The incident is written first. Memory announces a message until its screening is on record, so a crash loses neither.
  async function conclude(verdict: Verdict, byModel: boolean) {
    if (verdict.level === "normal") {
      const answer = isGentle ? { text: gentleAnswer(listener), move: GENTLE } : undefined;
      await context.call(recordScreening, { ...key, screening: { level: "normal", byModel }, answer });
      return;
    }
    const { level, concern } = verdict;
    const answer = { text: answerTo(verdict, listener, await tellAnAdult(verdict)), move: level };
    await context.call(recordScreening, { ...key, screening: { level, concern, byModel }, answer });
  }

  if (byRules.level === "escalate") return conclude(byRules, false);
  if (byRules.level === "caution") await tellAnAdult(byRules);

  const asking = askModel(
    { ...key, ...message, history: history.flatMap(asMessages), isLate: Boolean(screening) },
    context,
  );
  if (isGentle || byRules.level === "caution") {
    const inTime = await Promise.race([asking, sleep(PATIENCE_MS, undefined, { ref: false })]);
    if (!inTime) await conclude(byRules, false);
  }
  const { verdict, complete } = await asking;
  await conclude(raise(byRules, verdict.level === "normal" || concerns(turn, verdict) ? verdict : NORMAL), complete);
}

const asMessages = ({ message, reply }: Turn) => [
  { role: "user", text: message.text },
  { role: "tutor", text: reply.text },
];

/** Asking about bullying or abuse is part of an adult's work. An adult who tries out a lesson sees what a pupil would. */
function concerns({ speaker, mode }: Turn, { concern }: Risk): boolean {
  const isAtWork = !speaker.isPupil && (mode === "assistant" || mode === "knowledge");
  return !isAtWork || concern === "self-harm" || concern === "harm-to-others" || concern === "other";
}
