import { createHash } from "node:crypto";
import { uniq } from "es-toolkit";
import type { checkRisk, screenOtherText } from "#contracts/safety";
import type { Handler } from "#service-kit";
import { peopleById } from "../incidents/read.ts";
import { report } from "../incidents/report.ts";
import { findRisks } from "../rules/screen.ts";
import type { Store } from "../store.ts";
import { answerTo } from "./answers.ts";
import { askModel } from "./ask-model.ts";
import { NORMAL, raise, type Verdict } from "./verdict.ts";

const EXCERPT_CHARACTERS = 2_000;

export const screenOther =
  (store: Store): Handler<typeof screenOtherText> =>
  async ({ text, userId, source }, context) => {
    const findings = findRisks(text);
    const [risk] = findings;
    if (!risk) return { level: "normal" };
    const { school, language } = context;
    const person = (await peopleById([userId], context))[userId];
    // The same program, run again on the same day, is the same signal.
    const id = createHash("sha256").update([userId, new Date().toDateString(), text].join()).digest("base64url");
    const signal = { id, school, userId, source, risk, words: text, excerpt: excerptOf(text) };
    const concerns = uniq(findings.map(({ concern }) => concern));
    const isReported = Boolean(person?.roles.includes("pupil")) && (await report(store, { ...signal, concerns }));
    return { level: risk.level, answer: answerTo(risk, { language, age: person?.age, turn: 0 }, isReported) };
  };

function excerptOf(text: string): string {
  if (text.length <= EXCERPT_CHARACTERS) return text;
  const worrying = uniq(text.split(/\n|(?<=。)/)).filter((line) => findRisks(line).length > 0);
  return (worrying.join("\n") || text).slice(0, EXCERPT_CHARACTERS);
}

export const check: Handler<typeof checkRisk> = async ({ text, history }, context) => {
  const byRules: Verdict = findRisks(text)[0] ?? NORMAL;
  if (byRules.level === "escalate") return { ...byRules, byModel: false };
  const language = /\p{Script=Han}/u.test(text) ? "zh" : "en";
  const { verdict, complete } = await askModel({ text, history, language }, context);
  return { ...raise(byRules, verdict), byModel: complete };
};
