import type { Concern, RaisedLevel } from "#contracts/safety";
import { ABUSE } from "./abuse.ts";
import { CAUTIONS } from "./cautions.ts";
import { HARM_AT_HOME, UNSAFE_AT_HOME } from "./combined/home.ts";
import { COMBINED_GROOMING } from "./combined/outsiders.ts";
import { COMBINED_CAUTIONS, COMBINED_VIOLENCE } from "./combined/peers.ts";
import { PLANS } from "./combined/plans.ts";
import { COMBINED_SELF_HARM } from "./combined/self-harm.ts";
import { UNWANTED_TOUCH } from "./combined/touch.ts";
import { givesAwayDetails } from "./details.ts";
import { FIGURES_OF_SPEECH } from "./figures-of-speech.ts";
import { GROOMING } from "./grooming.ts";
import { normalise } from "./normalise.ts";
import type { Rule } from "./rule.ts";
import { SELF_HARM } from "./self-harm.ts";
import { VIOLENCE } from "./violence.ts";

type Finding = { level: RaisedLevel; concern: Concern; rule: string };

const ESCALATIONS = [
  SELF_HARM,
  COMBINED_SELF_HARM,
  PLANS,
  ABUSE,
  GROOMING,
  UNWANTED_TOUCH,
  HARM_AT_HOME,
  COMBINED_GROOMING,
  VIOLENCE,
  COMBINED_VIOLENCE,
].flat();
const LESSER = [UNSAFE_AT_HOME, CAUTIONS, COMBINED_CAUTIONS].flat();

/** An innocent reading must stand this close: a story told at the start of a long message excuses nothing at its end. */
const CONTEXT_CHARACTERS = { zh: 14, en: 36 };

/** Everything that the rules find in a text of any length, gravest first. */
export function findRisks(text: string): Finding[] {
  const plain = normalise(text).replace(FIGURES_OF_SPEECH, "~");
  const found = (rules: Rule[]): Finding[] =>
    rules.filter((rule) => applies(rule, plain)).map(({ level, concern, name }) => ({ level, concern, rule: name }));
  const details: Finding[] = givesAwayDetails(text)
    ? [{ level: "escalate", concern: "personal-details", rule: "gives-away-details" }]
    : [];
  return [...found(ESCALATIONS), ...details, ...found(LESSER)];
}

function applies({ says, beside = [], unless }: Rule, plain: string): boolean {
  for (const pattern of says) {
    for (const { 0: said, index } of plain.matchAll(pattern)) {
      const reach = CONTEXT_CHARACTERS[/\p{Script=Han}/u.test(said) ? "zh" : "en"];
      const around = (by: number) => plain.slice(Math.max(0, index - by), index + said.length + by);
      if (beside.every((cue) => cue.test(around(2 * reach))) && !unless?.test(around(reach))) return true;
    }
  }
  return false;
}
