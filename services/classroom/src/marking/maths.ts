import type { Language } from "#contracts";
import type { Mark } from "#contracts/marks";
import { type AnswerCheck, checkAnswer, checkSteps, type StepsCheck, solveProblem } from "#contracts/maths";
import { byPart, keysByPart, partsOf, plainText, topicOf } from "#maths";
import type { Client } from "#service-kit";
import { say } from "../words.ts";
import { describeError, kindOf } from "./errors.ts";
import { blanksIn, brokenAtSpaces, linesOf, withPartLabels } from "./layout.ts";
import { scoreFor } from "./score.ts";

const MOST_LINES = 200;
/** What answer books print where there is nothing to mark against. */
const NO_KEY = /^(?:证明)?(?:略|见解析|见详解|omitted)[。.]?$|不唯一|即可|answers (?:will|may) vary/i;

interface Part {
  problem: string;
  key?: string;
}

interface Checked {
  verdict: "correct" | "wrong" | "blank" | "undecided" | "wrong-working";
  answer?: AnswerCheck;
  steps?: StepsCheck;
}

/** The teacher's key for each part, or else SymPy's. A proof has none, since its conclusion is given. */
export async function keyedParts(client: Client, statement: string, answer?: string): Promise<Part[]> {
  const parts = partsOf(statement);
  const keys =
    answer === undefined
      ? (await client.call(solveProblem, { statement })).parts.map(({ key }) => key)
      : keysByPart(withPartLabels(answer, parts.length), parts.length);
  const keyed = keys
    ? parts.map(({ text }, at) => ({ problem: text, key: keys[at] }))
    : [{ problem: statement, key: answer }];
  return keyed.map(({ problem, key }) =>
    topicOf(plainText(problem)) === "proof" || NO_KEY.test(key ?? "") ? { problem } : { problem, key },
  );
}

/** An answer may be spread over its lines (two roots) or stand on the last of them, so both readings are checked. */
function verdictOn(whole: AnswerCheck, last: AnswerCheck, steps?: StepsCheck): Checked["verdict"] {
  const hasWrongStep = typeof steps?.firstWrongStep === "number";
  if (whole.verdict === "correct" || (last.verdict === "correct" && steps?.holds))
    return hasWrongStep ? "wrong-working" : "correct";
  if (last.verdict === "correct") return hasWrongStep ? "wrong-working" : "undecided";
  // Sound working whose last line is not the key may only have stopped short, or be a check of the answer.
  if (steps?.decided && !hasWrongStep) return "undecided";
  return whole.verdict === "wrong" || (last.verdict === "wrong" && hasWrongStep) ? "wrong" : "undecided";
}

async function checkLines(client: Client, { problem, key }: Part, lines: string[]): Promise<Checked> {
  const given = lines.at(-1);
  if (given === undefined) return { verdict: "blank" };
  if (key === undefined || lines.length > MOST_LINES) return { verdict: "undecided" };
  const isWorked = lines.length > 1;
  const [last, whole] = await Promise.all([
    client.call(checkAnswer, { expected: key, given, problem }),
    isWorked ? client.call(checkAnswer, { expected: key, given: lines.join("，"), problem }) : undefined,
  ]);
  // One line can also reach the right answer by a false sum.
  const hasWorking = isWorked || (last.verdict === "correct" && /\d[)）]?\s*[=＝]/.test(given));
  const steps = hasWorking ? await client.call(checkSteps, { problem, steps: lines }) : undefined;
  return { verdict: verdictOn(whole ?? last, last, steps), answer: whole?.readAs ? whole : last, steps };
}

async function checkPart(client: Client, part: Part, text: string): Promise<Checked> {
  const checked = await checkLines(client, part, linesOf(text));
  if (checked.verdict !== "wrong") return checked;
  const broken = brokenAtSpaces(text);
  const reread = broken === text ? undefined : await checkLines(client, part, linesOf(broken));
  if (reread?.verdict === "correct") return reread;
  // Some of several blanks may be right, and which value fills which is a guess.
  const hasBlanks = blanksIn(part.problem) > 1 && /[,，;；、\s]/.test(part.key?.trim() ?? "");
  return hasBlanks ? { verdict: "undecided" } : checked;
}

function commentOn({ verdict, answer, steps }: Checked, language: Language): string {
  if (verdict === "blank") return say("comment.blank", language);
  const comment = say("comment.error", language, { ...describeError(errorOf({ answer, steps }), language) });
  const step = steps?.firstWrongStep ?? undefined;
  return step === undefined ? comment : say("comment.at-line", language, { line: step + 1, comment });
}

const errorOf = ({ answer, steps }: Omit<Checked, "verdict">) => kindOf(steps?.error ?? answer?.finding, "maths");

/** The mark, or nothing where the tools cannot decide every part. */
export async function markMaths(
  client: Client,
  { parts, text, fullMarks, language }: { parts: Part[]; text: string; fullMarks: number; language: Language },
): Promise<Mark | undefined> {
  const labelled = withPartLabels(text, parts.length);
  const isLabelled = byPart(labelled).size > 0;
  const pieces = keysByPart(labelled, parts.length);
  if (!pieces) return undefined;
  const checked = await Promise.all(parts.map((part, at) => checkPart(client, part, pieces[at] ?? "")));
  const verdicts = checked.map(({ verdict }) => verdict);
  // Without labels, which line answers which part is a guess, and a guess may not cost a mark.
  const isGuessed = parts.length > 1 && !isLabelled && verdicts.some((verdict) => verdict !== "correct");
  if (isGuessed || verdicts.includes("undecided")) return undefined;

  const faulty = checked.find(({ verdict }) => verdict === "wrong" || verdict === "wrong-working");
  const comments = checked.flatMap((part, at) => {
    if (part.verdict === "correct") return [];
    const comment = commentOn(part, language);
    return parts.length > 1 ? say("comment.in-part", language, { part: at + 1, comment }) : comment;
  });
  const findings = {
    comment: comments.join("\n"),
    error: faulty && errorOf(faulty),
    readAs: faulty?.answer?.readAs,
    lines: faulty?.steps?.readAs,
    firstWrongStep: faulty?.steps?.firstWrongStep ?? undefined,
  };
  if (verdicts.includes("wrong-working")) return { status: "needs-teacher", because: "wrong-working", ...findings };
  const share = verdicts.filter((verdict) => verdict === "correct").length / parts.length;
  return { status: "proposed", by: "sympy", score: scoreFor(share, fullMarks), ...findings };
}
