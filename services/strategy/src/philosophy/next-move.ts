import { uniq } from "es-toolkit";
import type { Contribution, Mood, PhilosophyMove, Theme } from "#contracts/philosophy";
import type { Heard } from "./listen.ts";

/** A theme's questions, each with the move that it makes. */
const MOVES = {
  claim: "clarify",
  concept: "clarify",
  recall: "clarify",
  case: "example",
  example: "example",
  ifAgreed: "counter-example",
  ifDisagreed: "counter-example",
  viewpoint: "perspective",
  saying: "perspective",
} as const satisfies Record<string, PhilosophyMove>;
export type Step = keyof typeof MOVES;

export interface Dialogue {
  theme?: string;
  /** The steps taken in each theme so far. */
  taken: Record<string, Step[]>;
  /** What the last reply asked, if it was a theme's question. */
  last?: Step;
  /** How many questions in a row needed no theme. */
  drift: number;
  /** For this many more turns the child is speaking of a hurt or a loss, which is no view to be examined. */
  tenderTurns?: number;
}

export const FRESH: Dialogue = { taken: {}, drift: 0 };

type Ask = PhilosophyMove | "wonder" | "mood" | "loss" | "saying" | "break" | "after-feeling";

export type Move = { name: PhilosophyMove; dialogue: Dialogue } & (
  | { step: Step; theme: Theme; isSuggested: boolean }
  | { step?: undefined; ask: Ask }
);

interface Means {
  themes: Theme[];
  /** Whether the child said something on this theme in an earlier talk. */
  canRecall(theme: Theme): boolean;
}

/** What best follows each kind of contribution. Whatever else is left of the theme comes after. */
const PREFERRED: Partial<Record<Contribution, Step[]>> = {
  question: ["claim", "case", "concept"],
  "asks-verdict": ["viewpoint", "case"],
  view: ["case", "concept", "example", "viewpoint"],
  reason: ["viewpoint", "case", "concept"],
  example: ["concept", "viewpoint"],
  rethink: ["concept", "example"],
  // A child who is lost needs something to picture, not a harder question.
  unsure: ["case", "example", "viewpoint"],
  confused: ["case", "example"],
};
const REST: Step[] = ["claim", "case", "viewpoint", "concept", "example", "ifAgreed", "ifDisagreed", "saying"];
const ROUND = ["clarify", "example", "counter-example", "perspective"] as const;
const OWN_SUBJECT: Contribution[] = ["question", "view", "reason", "example", "rethink", "asks-verdict"];
// How long a subject of the child's own is followed before a theme is suggested, and how long on a bare yes or no.
const LONGEST_DRIFT = 8;
const SHORT_DRIFT = 3;
const CONFIDING: Contribution[] = ["view", "reason", "example"];
const HURTS: Mood[] = ["sad", "angry", "worried"];
const TENDER_TURNS = 2;
const ONLY_IF_ASKED = ["death"];

/** A word in passing does not change the subject; a question about something else does. */
function themeFor({ contribution, restates, themes: [touched] }: Heard, current: Theme | undefined): Theme | undefined {
  if (contribution === "new-theme") return touched;
  const leads = contribution === "question" || contribution === "asks-saying" || restates === touched?.id;
  return leads ? (touched ?? current) : (current ?? touched);
}

/** A counter-example comes first whenever it is known which side the child is on. */
function stepsFor(heard: Heard, theme: Theme, { last }: Dialogue): Step[] {
  const side = (last === "claim" ? heard.side : undefined) ?? (heard.restates === theme.id ? "agree" : undefined);
  const challenge: Step[] = side ? [side === "agree" ? "ifAgreed" : "ifDisagreed"] : [];
  const rest = REST.filter((step) => step !== "saying" || theme.sayings.length > 0);
  return [...challenge, ...(PREFERRED[heard.contribution] ?? []), ...rest];
}

export function nextMove(dialogue: Dialogue, heard: Heard, { themes, canRecall }: Means): Move {
  const { contribution } = heard;
  const current = themes.find(({ id }) => id === dialogue.theme);
  const theme = themeFor(heard, current);
  const { taken, drift, tenderTurns = 0 } = dialogue;
  const takenIn = ({ id }: Theme) => taken[id] ?? [];

  const aside = (name: PhilosophyMove, ask: Ask = name, about = theme): Move => ({
    name,
    ask,
    dialogue: { theme: about?.id, taken, drift: ask === name || ask === "wonder" ? drift + 1 : 0 },
  });
  const stayWith = (ask: Ask, turns: number): Move => ({
    name: "example",
    ask,
    dialogue: { theme: current?.id, taken, drift: 0, tenderTurns: turns },
  });
  function take(step: Step, about: Theme, isSuggested = false): Move {
    // A child who has put the claim in their own words is not asked for it afterwards.
    const steps = [...takenIn(about), step, ...(heard.restates === about.id ? ["claim" as const] : [])];
    const next = { theme: about.id, taken: { ...taken, [about.id]: uniq(steps) }, last: step, drift: 0 };
    return { name: MOVES[step], step, theme: about, isSuggested, dialogue: next };
  }

  if (contribution === "goodbye") return aside("farewell");
  if (contribution === "break") return aside("clarify", "break", current);
  if (contribution === "mood") return stayWith("mood", HURTS.includes(heard.mood ?? "calm") ? 1 : 0);
  if (contribution === "loss") return stayWith("loss", TENDER_TURNS);
  if (contribution === "self-blame") return stayWith("after-feeling", TENDER_TURNS);
  const isConfiding = CONFIDING.includes(contribution) || (contribution === "question" && heard.themes.length === 0);
  if (tenderTurns > 0 && isConfiding) return stayWith("after-feeling", tenderTurns - 1);
  if (contribution === "asks-saying") {
    const move = aside("clarify", "saying");
    const told = theme && heard.told && { [theme.id]: uniq([...takenIn(theme), "saying" as const]) };
    return { ...move, dialogue: { ...move.dialogue, taken: { ...taken, ...told } } };
  }
  // The library has nothing on this question, and the theme's next one would talk past it.
  if (contribution === "question" && heard.themes.length === 0) return aside("clarify", "wonder");

  if (theme) {
    const steps: Step[] = [...(canRecall(theme) ? ["recall" as const] : []), ...stepsFor(heard, theme, dialogue)];
    const step = steps.find((one) => !takenIn(theme).includes(one));
    if (step) return take(step, theme);
  }

  const patience = OWN_SUBJECT.includes(contribution) ? LONGEST_DRIFT : SHORT_DRIFT;
  const isUnderWay = OWN_SUBJECT.includes(contribution) || (drift > 0 && contribution !== "new-theme");
  const hasOwnSubject = isUnderWay && drift < patience;
  const isFit = (one: Theme) => one !== current && takenIn(one).length === 0 && !ONLY_IF_ASKED.includes(one.id);
  const untouched = hasOwnSubject ? undefined : themes.find(isFit);
  return untouched ? take("claim", untouched, true) : aside(ROUND[drift % ROUND.length] ?? "clarify");
}
