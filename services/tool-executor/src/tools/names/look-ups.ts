import type { Person, SchoolClass } from "#contracts/people";
import { classMentioned } from "./classes.ts";
import { pupilsMentioned } from "./pupils.ts";

const MOST_PUPILS = 3;

type Cues = [cue: RegExp, meaning: string][];

/** These ask about a class even where none is named. */
const PLAIN_CUES: Cues = [
  [
    /错得|错题|[常共]见?的?错误|哪.{0,4}错|(?:get|got) .{0,12}wrong|(?:common|which|what) (?:error|mistake)s/i,
    "common_errors",
  ],
  [/[没未欠]交|交齐|交了[没吗]|哪些作业|作业.*截止|hand(?:ed)? in|owes?\b|\bassignments\b/i, "assignments"],
  [/卡住|\bstuck\b/i, "class_state"],
];
const OWN_CLASS = /(?:我们|咱们|本)班|\b(?:my|our) class\b/i;
/** These say what is wanted of a class that is named. */
const LOOSE_CUES: Cues = [
  [/错|不会|最难|讲评|wrong|error|mistake/i, "common_errors"],
  [/交|作业|homework|assignment|submit|\bdue\b/i, "assignments"],
  [/./, "class_state"],
];
const PERIODS: Cues = [
  [/上个?(?:周|星期|礼拜)|last week/i, "last_week"],
  [/[这本]个?(?:周|星期|礼拜)|this week/i, "this_week"],
  [/[这本]个?月|this month/i, "this_month"],
  [/昨天|yesterday/i, "yesterday"],
  [/今天|today/i, "today"],
];
const ASKS_FOR_RULES = /规定|制度|流程|政策|手册|polic(?:y|ies)|handbook|\brules?\b/i;
const ASKS_THE_TIME =
  /现在.?几点|几点了|今天是?(?:星期几|周几|几月|几号)|what(?: time|'s the (?:time|date)| day) ?(?:is it|\W*$)/i;
/** A class, where the question is about one. Elsewhere it may be a room. */
const BARE_CLASS = /(?<![\d.]|room )\d{1,2}[01]\d(?![\d.]|\s*(?:教?室|分|人|年))/i;

interface Reach {
  pupils: Pick<Person, "name" | "username">[];
  classes: Pick<SchoolClass, "name">[];
  has(tool: string): boolean;
  /** No model has read the message, so a guess is better than nothing. */
  isLastResort: boolean;
}

interface LookUp {
  tool: string;
  values: Record<string, string | undefined>;
}

/** The read-only calls that a message plainly asks for. */
export function lookUpsFor(text: string, { pupils, classes, has, isLastResort }: Reach): LookUp[] {
  const toolBy = (cues: Cues) => cues.find(([cue, tool]) => cue.test(text) && has(tool))?.[1];
  const search = has("search_knowledge") ? [{ tool: "search_knowledge", values: { query: text } }] : [];
  if (ASKS_FOR_RULES.test(text) && search.length > 0) return search;

  const named = classMentioned(text, classes);
  const names = pupilsMentioned(text, pupils, { byGivenName: isLastResort }).slice(0, MOST_PUPILS);
  if (names.length > 0) return names.map((pupil) => ({ tool: "pupil_results", values: { pupil, class: named } }));

  const tool = toolBy(PLAIN_CUES) ?? (named || OWN_CLASS.test(text) ? toolBy(LOOSE_CUES) : undefined);
  if (tool) {
    const period = tool === "class_state" ? undefined : PERIODS.find(([cue]) => cue.test(text))?.[1];
    return [{ tool, values: { class: named ?? BARE_CLASS.exec(text.normalize("NFKC"))?.[0], period } }];
  }
  if (ASKS_THE_TIME.test(text) && has("current_time")) return [{ tool: "current_time", values: {} }];
  return isLastResort ? search : [];
}
