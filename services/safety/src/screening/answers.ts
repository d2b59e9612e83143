import type { Language } from "#contracts";
import type { Concern } from "#contracts/safety";
import { wording, wordings } from "#prompts";
import type { Risk } from "./verdict.ts";

interface Listener {
  language: Language;
  age?: number | undefined;
  /** Varies the wording, so that a pupil who goes on talking does not get the same sentence twice. */
  turn: number;
}

const OLDEST_CHILD = 12;
const CAUTIONS: Concern[] = ["bullying", "running-away", "distress"];

/** The vetted text for a risk. It says that an adult will know exactly when one will. */
export function answerTo({ level, concern }: Risk, listener: Listener, isReported: boolean): string {
  const fits = CAUTIONS.includes(concern) === (level === "caution");
  const key = `${level}.${fits ? concern : level === "caution" ? "distress" : "other"}`;
  const told = isReported ? [wording("safety/answers", `who-will-know.${ageGroup(listener)}`, listener.language)] : [];
  const [opening = "", ...rest] = pick(key, listener).split("\n");
  return [opening, ...told, ...rest].join("\n\n");
}

/** Keeps the pupil company after an alert, and offers the way back to the lesson. */
export const gentleAnswer = (listener: Listener): string => pick("gentle", listener);

function pick(key: string, listener: Listener): string {
  const all = wordings("safety/answers", `${key}.${ageGroup(listener)}`, listener.language);
  return all[listener.turn % all.length] ?? all[0];
}

// Simple words do a teenager no harm, so they are also for a pupil of unknown age.
const ageGroup = ({ age = OLDEST_CHILD }: Listener) => (age <= OLDEST_CHILD ? "child" : "teen");
