import type { Language } from "#contracts";
import type { CodeLanguage } from "#contracts/code";
import { wording, wordings } from "#prompts";
import { Variety } from "../../teaching/variety.ts";
import { namesIn } from "../reading/tokens.ts";
import { type Lesson, lineOf } from "./lesson.ts";
import { type Move, TOP_RUNG } from "./next-move.ts";
import { conceptBehind, conceptIn, taskIn } from "./topics.ts";

interface Occasion {
  language: Language;
  codeLanguage: CodeLanguage;
  statement: string;
  prose: string;
}

export interface Words {
  opening: string;
  prepared: string;
  closing: string;
  /** Absent where the exact words matter, and the model is not asked. */
  instruction?: string;
  said: string[];
}

const REPLIES = "code/replies";
const LONGEST_QUOTE = 100;
const UNPHRASED = ["ask-task", "ask-input", "example", "small-step", "try-it", "wrap-up"];

const PRINT: Record<CodeLanguage, (value: string) => string> = {
  python: (value) => `print(${value})`,
  c: (value) => (value.startsWith('"') ? `puts(${value});` : `printf("%d\\n", ${value});`),
  cpp: (value) => `cout << ${value} << endl;`,
  java: (value) => `System.out.println(${value});`,
};

/** A pupil's text as inline code, or nothing if it would not fit in a sentence. The run's card shows it whole. */
function quoted(text = ""): string {
  const bare = text.trim();
  return bare && bare.length <= LONGEST_QUOTE && !/[`\n]/.test(bare) ? `\`${bare}\`` : "";
}

/** Examples are code alone, so both languages share one catalogue. */
function exampleOf(concept: string, language: CodeLanguage): string {
  const family = language === "python" ? "python" : "braced";
  const code = wording("code/examples", `${concept}.${family}`, "en", { print: PRINT[language], language });
  return `\`\`\`${language}\n${code}\n\`\`\``;
}

/** Once the ladder is used up, the other suspects get their turn: the first is only the likeliest. */
export function suspectAt({ finding, step }: Lesson) {
  return finding?.suspects[Math.max(0, step - TOP_RUNG) % finding.suspects.length];
}

function valuesFor({ lesson, act }: Move, { language, codeLanguage, statement, prose }: Occasion) {
  const { program, finding, step } = lesson;
  const suspect = suspectAt(lesson);
  const code = lineOf(program, suspect?.line);
  const concept = act === "explain" ? conceptIn(prose) : finding && conceptBehind(finding, program);
  const note = (part: string) => (concept ? wording("code/concepts", `${concept}.${part}`, language) : "");
  const fault = (key: string) => wording("faults/explanations", key, language);
  const hints = wordings("code/tasks", `${taskIn(statement)}.hints`, language);
  const { failing, cause, difference, slowness } = finding ?? {};
  return {
    hasProgram: program !== undefined,
    isCompiled: finding?.kind !== "uncompiled",
    isStopped: finding?.kind === "stopped",
    hasCase: failing !== undefined,
    passed: finding?.tests?.passed ?? 0,
    total: finding?.tests?.total ?? 0,
    input: quoted(failing?.input ?? program?.stdin),
    expected: quoted(failing?.expected),
    actual: quoted(failing?.actual ?? finding?.output),
    cause: cause ? fault(`cause.${cause}`) : "",
    difference: difference ? fault(`difference.${difference}`) : "",
    isAboutForm: concept === "exact-output" || concept === "number-format",
    line: suspect?.line ?? 0,
    from: suspect?.region.from ?? 0,
    to: suspect?.region.to ?? 0,
    code: quoted(code),
    variable: quoted(namesIn(code).find((name) => !code.includes(`${name}(`))),
    idea: note("idea"),
    look: note("look"),
    question: note("question"),
    example: concept ? exampleOf(concept, codeLanguage) : "",
    hint: hints[Math.min(Math.max(step, 0), hints.length - 1)],
    faster: slowness ? wordings(REPLIES, `slow.${slowness}`, language)[Math.min(step, 1)] : "",
  };
}

/** Puts a move into the tutor's own words, filled from what the run showed. */
export function wordsFor(move: Move, occasion: Occasion): Words {
  const { language } = occasion;
  const values = valuesFor(move, occasion);
  const variety = new Variety(move.lesson.said);
  const choose = (key: string) => variety.choose(wordings(REPLIES, key, language, values).filter(Boolean));
  const opening = move.reactions.map((name) => choose(`reaction.${name}`)).join(language === "zh" ? "" : " ");
  const prepared = choose(`act.${move.act}`);
  return {
    opening,
    prepared,
    // What was shown of a draft has done the explaining, so only the question is added.
    closing: prepared.split(/(?<=。|\. |\n)(?=[^`]*(?:`[^`]*`[^`]*)*$)/).at(-1) ?? prepared,
    instruction: UNPHRASED.includes(move.act) ? undefined : wording(REPLIES, `instruction.${move.act}`, language),
    said: variety.said,
  };
}
