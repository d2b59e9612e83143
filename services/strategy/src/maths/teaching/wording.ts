import type { Language } from "#contracts";
import { focusOf } from "#maths";
import { wording, wordings } from "#prompts";
import { Variety } from "../../teaching/variety.ts";
import type { Guard } from "../guard/guard.ts";
import type { Part } from "../keys/problem.ts";
import { firstClauses, retold } from "../keys/story.ts";
import type { Finding } from "./finding.ts";
import type { Lesson } from "./lesson.ts";
import type { Move } from "./move.ts";
import { explanationFor, notesOn, type Worked } from "./topics.ts";

interface Occasion {
  language: Language;
  message: string;
  finding: Finding;
  /** The pupil's answer as LaTeX, if it was right. */
  value?: string;
  part?: Part;
  parts: number;
  isSolved: boolean;
  isFrustrated: boolean;
  guard: Guard;
}

export interface Words {
  opening: string;
  prepared: string;
  closing: string;
  /** Absent where the exact words matter, and the model is not asked. */
  instruction?: string;
  lesson: Lesson;
}

const REPLIES = "maths/replies";
const LONGEST_QUOTE = 90;

const quotable = (clause: string | undefined) => (clause && clause.length <= LONGEST_QUOTE ? clause : "");

function valuesFor({ lesson }: Move, { language, message, finding, part, value, parts, isSolved }: Occasion) {
  const notes = notesOn(part?.topic ?? "general", language);
  const wrong = finding.kind === "wrong" ? finding : undefined;
  // Reading back a problem that is all question would only parrot it.
  const asked =
    part && (part.givens.length > 0 || parts > 1) ? quotable(part.asked.replace(/^请?问[：:，,]?/, "")) : "";
  return {
    notes,
    asked,
    givens: part?.givens.filter(quotable) ?? [],
    focus: quotable(part && focusOf(part.topic, [...part.givens, part.asked])),
    // Once the clause has been quoted, there is no need to send the pupil looking for it.
    placeQuestion: notes.place.replace(/^.*?(?:。|\. )/, ""),
    pair: (part?.story && firstClauses(part.story)) ?? false,
    explanation: explanationFor(message, language) ?? notes.concept,
    error: wrong?.error ?? "does-not-follow",
    line: (wrong?.step ?? 0) + 1,
    finding: finding.kind,
    value: value ? `$${value}$` : "",
    isOpening: lesson.said.length === 0,
    part: lesson.part + 1,
    parts,
    isOnAProblem: part !== undefined && !isSolved,
  };
}

/** The first of some verified problems that shows nothing of the key. */
const firstSafe = (candidates: Worked[], guard: Guard) =>
  candidates.find(({ problem, working }) => !guard(`${problem} ${working}`));

/** The pupil's own story with other numbers if it can be retold, else the topic's example. */
function exampleFor({ part, language, guard }: Occasion): Worked | undefined {
  const story = part?.story && retold(part.story);
  const { example, easier } = notesOn(part?.topic ?? "general", language);
  return firstSafe(
    [...(story ? [{ ...story, working: wording(REPLIES, "retold", language, story) }] : []), example, easier],
    guard,
  );
}

function easierFor({ part, language, guard }: Occasion): Worked | undefined {
  return firstSafe([notesOn(part?.topic ?? "general", language).easier, notesOn("general", language).easier], guard);
}

/** Puts a move into the tutor's own words, taking for each piece the wording that this pupil heard longest ago. */
export function wordsFor(move: Move, occasion: Occasion): Words {
  const { language, guard } = occasion;
  const example = move.act === "example" ? exampleFor(occasion) : undefined;
  const easier = move.act === "easier" ? easierFor(occasion) : move.lesson.easier;
  const act = (move.act === "example" && !example) || (move.act === "easier" && !easier) ? "persevere" : move.act;
  const values = { ...valuesFor(move, occasion), easier };

  const variety = new Variety(move.lesson.said);
  // The right answer may be said back, whatever else it happens to equal.
  const safe = (key: string) =>
    wordings(REPLIES, key, language, values).filter((text) => key === "reaction.correct" || !guard(text));
  const choose = (keys: string[], fallbacks: string[] = []) =>
    variety.choose(keys.flatMap(safe), () => fallbacks.flatMap(safe));

  const reactions = [
    ...(occasion.isFrustrated && move.reaction !== "correct" ? ["comfort"] : []),
    ...(move.reaction ? [move.reaction] : []),
  ];
  const opening = reactions.map((name) => choose([`reaction.${name}`])).join(language === "zh" ? "" : " ");
  const pointed = act === "fix-line" || act === "mend" ? [`error.${values.error}`] : [];
  const mayFallBack = values.isOnAProblem && act !== "easier" && act !== "next-part";
  const prepared =
    choose([...pointed, `act.${act}`], mayFallBack ? ["act.nudge", "act.persevere"] : []) ||
    wording(REPLIES, "last-resort", language);
  return {
    opening: example ? `${opening}\n\n${wording(REPLIES, "example", language, { example })}\n\n` : opening,
    prepared,
    // What was shown of a draft has done the explaining, so only the question is added.
    closing: prepared.split(/(?<=。|\. )(?=[^”]*(?:“|$))/).at(-1) ?? prepared,
    instruction:
      act === "easier" || act === "clarify" ? undefined : wording(REPLIES, `instruction.${act}`, language, values),
    lesson: { ...move.lesson, said: variety.said, easier },
  };
}
