import { createHash } from "node:crypto";
import { setImmediate } from "node:timers/promises";
import { uniq } from "es-toolkit";
import type { checkRisk, screenOtherText } from "#contracts/safety";
import type { Handler } from "#service-kit";
import { peopleById } from "../incidents/read.ts";
import { report } from "../incidents/report.ts";
import { findRisks } from "../rules/screen.ts";
import type { Store } from "../store.ts";
import { answerTo } from "./answers.ts";
import { askModel, pieces } from "./ask-model.ts";
import { NORMAL, raise, type Verdict } from "./verdict.ts";

export const screenOther =
  (store: Store): Handler<typeof screenOtherText> =>
  async ({ text, userId, source }, context) => {
    // A program's addresses and numbers are its data.
    const find = (part: string) =>
      findRisks(part).filter(({ concern }) => source !== "code-run" || concern !== "personal-details");
    const excerpt = await gravestPart(text, find);
    const findings = find(excerpt);
    const [risk] = findings;
    if (!risk) return { level: "normal" };
    const { school, language } = context;
    const person = (await peopleById([userId], context))[userId];
    // The same program, run again on the same day, is the same signal.
    const id = createHash("sha256").update([userId, new Date().toDateString(), text].join()).digest("base64url");
    const signal = { id, school, userId, source, risk, words: excerpt, excerpt };
    const concerns = uniq(findings.map(({ concern }) => concern));
    const isReported = Boolean(person?.roles.includes("pupil")) && (await report(store, { ...signal, concerns }));
    return { level: risk.level, answer: answerTo(risk, { language, age: person?.age, turn: 0 }, isReported) };
  };

/** A program's input can be a megabyte, so it is read in pieces, between which pupils' messages get their turn. */
async function gravestPart(text: string, find: typeof findRisks): Promise<string> {
  let gravest = "";
  for (const piece of pieces(text).filter((piece) => /\p{L}/u.test(piece))) {
    const risk = find(piece)[0];
    if (risk?.level === "escalate") return piece;
    if (risk) gravest ||= piece;
    await setImmediate();
  }
  return gravest;
}

export const check: Handler<typeof checkRisk> = async ({ text, history }, context) => {
  const byRules: Verdict = findRisks(text)[0] ?? NORMAL;
  if (byRules.level === "escalate") return { ...byRules, byModel: false };
  const language = /\p{Script=Han}/u.test(text) ? "zh" : "en";
  const { verdict, complete } = await askModel({ text, history, language }, context);
  return { ...raise(byRules, verdict), byModel: complete };
};
