import type { Concern } from "#contracts/safety";
import { normalise } from "../rules/normalise.ts";
import { ADULT_AT_HOME, EN_ADULT_AT_HOME } from "../rules/people.ts";
import { anyOf, en, zh } from "../rules/rule.ts";
import { isGraver, type Risk } from "../screening/verdict.ts";
import type { StoredIncident } from "../store.ts";

const REPEATED_CAUTIONS = 3;

export const needsAnAdult = ({ level, concern }: Risk, cautionsThisWeek: number): boolean =>
  level === "escalate" || concern !== "distress" || cautionsThisWeek >= REPEATED_CAUTIONS;

const MAY_BE_HOME: Concern[] = ["abuse", "running-away", "other"];
const HOUSEHOLD = anyOf(
  ADULT_AT_HOME,
  zh("[哥姐] 家里 回家 在家"),
  EN_ADULT_AT_HOME,
  en("brother | sister | cousin | family | home"),
);

/** Any mention of the household is enough: a needless wait costs a guardian minutes, and a wrong notice costs the child. */
export const homeMayBeTheDanger = (concerns: Concern[], words: string): boolean =>
  concerns.some((concern) => MAY_BE_HOME.includes(concern)) ||
  (concerns.some((concern) => concern !== "personal-details") && HOUSEHOLD.test(normalise(words)));

/** Staff are called again for something graver or new, and for any urgent message after they took the incident on. */
export const callsForAttention = (incident: StoredIncident, { level, concern }: Risk): boolean =>
  isGraver(level, incident.level) ||
  (level === "escalate" && (incident.status === "acknowledged" || !incident.concerns.includes(concern)));
