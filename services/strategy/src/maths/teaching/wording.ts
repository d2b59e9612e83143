import type { Language } from "#contracts";
import { wording, wordings } from "#prompts";
import type { Guard } from "../guard/guard.ts";
import { digestOf } from "../keys/library.ts";
import type { Part } from "../keys/problem.ts";
import { firstClauses, retold } from "../keys/story.ts";
import type { Finding } from "./finding.ts";
import type { Move } from "./next-move.ts";
import { explanationFor, focusOf, notesOn } from "./topics.ts";

export interface Occasion {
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
  instruction: string;
  said: string[];
}

const REPLIES = "maths/replies";
const REMEMBERED = 80;
const LONGEST_QUOTE = 90;

const quotable = (clause: string | undefined) => (clause && clause.length <= LONGEST_QUOTE ? clause : "");

function valuesFor({ lesson }: Move, { language, message, finding, part, value, parts, isSolved }: Occasion) {
  const notes = notesOn(part?.topic ?? "general", language);
  const error = (finding.kind === "wrong" && finding.step !== undefined && finding.error) || "does-not-follow";
  return {
    notes,
    easier: notes.easier,
    // Reading back a problem that is all question would only parrot it.
    asked: part && (part.givens.length > 0 || parts > 1) ? quotable(part.asked) : "",
    givens: part?.givens.filter(quotable) ?? [],
    focus: quotable(part && focusOf(part.topic, [...part.givens, part.asked])),
    pair: (part?.story && firstClauses(part.story)) ?? false,
    explanation: explanationFor(message, language) ?? notes.concept,
    errorHint: wording(REPLIES, `error.${error}`, language),
    line: finding.kind === "wrong" ? (finding.step ?? 0) + 1 : 1,
    finding: finding.kind,
    value: value ? `$${value}$` : "",
    part: lesson.part + 1,
    parts,
    solved: isSolved,
  };
}

/** The pupil's own story with other numbers if it can be retold, else the topic's example, unless it shows the key. */
function exampleFor({ part, language, guard }: Occasion): string | undefined {
  const story = part?.story && retold(part.story);
  const examples = [
    ...(story ? [{ ...story, working: wording(REPLIES, "retold", language, story) }] : []),
    notesOn(part?.topic ?? "general", language).example,
    notesOn(part?.topic ?? "general", language).easier,
  ];
  return examples.map((example) => wording(REPLIES, "example", language, { example })).find((text) => !guard(text));
}

/** Puts a move into the tutor's own words, taking for each piece the wording that this pupil heard longest ago. */
export function wordsFor(move: Move, occasion: Occasion): Words {
  const { language, guard } = occasion;
  const values = valuesFor(move, occasion);
  const digest = (text: string) => digestOf(text).slice(0, 8);
  let { said } = move.lesson;
  const lastSaid = (text: string) => said.indexOf(digest(text));
  const safe = (key: string) => wordings(REPLIES, key, language, values).filter((text) => !guard(text));

  function choose(key: string, ...fallbacks: string[]): string {
    const own = key === "reaction.correct" ? wordings(REPLIES, key, language, values) : safe(key);
    const unused = own.find((text) => lastSaid(text) < 0);
    const text = unused ?? [...own, ...fallbacks.flatMap(safe)].sort((a, b) => lastSaid(a) - lastSaid(b))[0] ?? "";
    said = [...said.filter((one) => one !== digest(text)), digest(text)].slice(-REMEMBERED);
    return text;
  }

  const comfort = occasion.isFrustrated && move.reaction !== "correct" ? choose("reaction.comfort") : "";
  const reaction = move.reaction ? choose(`reaction.${move.reaction}`) : "";
  const example = move.act === "example" ? exampleFor(occasion) : undefined;
  const act = move.act === "example" && !example ? "persevere" : move.act;
  const isOnAProblem = occasion.part !== undefined && !occasion.isSolved;
  const prepared = choose(`act.${act}`, ...(isOnAProblem ? ["act.nudge", "act.persevere"] : []));
  return {
    opening:
      [comfort, reaction].filter(Boolean).join(language === "zh" ? "" : " ") + (example ? `\n\n${example}\n\n` : ""),
    prepared,
    closing: prepared,
    instruction: act === "easier" || act === "clarify" ? "" : wording(REPLIES, `instruction.${act}`, language, values),
    said,
  };
}
