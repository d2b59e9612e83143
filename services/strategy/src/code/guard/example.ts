import { isLiteral, likeness, namesIn, tokensOf } from "../reading/tokens.ts";
import type { Watch } from "./guard.ts";
import { shapeOf } from "./patches.ts";
import { statementsOf } from "./quotation.ts";

const MOST_LINES = 6;
const EVERYONES_NAMES = new Set(["i", "j", "k", "x"]);
const READS_INPUT = /\b(?:input ?\(|scanf|cin\b|Scanner|stdin)/;
const DEFINES = /^\s*(?:def|class|public|static|import|from|#include)\b|\blambda\b|^\s*\w+ \w+ ?\([^)]*\) ?\{?\s*$/m;
const BINDING =
  /\b(\w+)(?:\[\w*\])? ?=(?!=)|\bfor (\w+)|\b(?:int|double|float|char|long|String|string|def) (\w+)|\bdef \w+\((.*)\)/g;

const CONTINUES = /^\s*\}? ?(?:return|break|continue|else|elif)\b/;

/** The names that some code gives a value to. They may be ones that the library has too, such as `max`. */
const boundIn = (code: string) =>
  [...code.matchAll(BINDING)].flatMap((found) => found.slice(1).join(" ").match(/\w+/g) ?? []);

/** A line of a solution leans on its other lines. An example brings its own names. */
function standsAlone(code: string): boolean {
  const bound = boundIn(code);
  return !CONTINUES.test(code) && namesIn(code).every((name) => bound.includes(name));
}

/** Why code of the model's own is no small, unrelated example, judged without running it. */
export function faultAsExample(lines: string[], watch: Watch): string | undefined {
  const { source, statement, isExplaining, countPassed, language } = watch;
  const code = lines.join("\n");
  const theirs = new Set([...namesIn(source), ...boundIn(source)]);
  const own = statementsOf(source, language === "python").map((line) => ({
    tokens: tokensOf(line),
    shape: shapeOf(line),
  }));
  if (lines.filter((line) => /\w/.test(line)).length > MOST_LINES) return "is too long for an example";
  if ([...namesIn(code), ...boundIn(code)].some((name) => theirs.has(name) && !EVERYONES_NAMES.has(name)))
    return "rewrites the pupil's code";
  if (!standsAlone(code)) return "is a piece of a larger program";

  // With nothing to be given away, a question about the language may be answered freely.
  if (!source && !statement) return isExplaining ? undefined : "writes code that nobody has tested";
  if (READS_INPUT.test(code) || DEFINES.test(code)) return "is the start of a solution";
  const echoes = lines
    .map(shapeOf)
    .filter((shape) => shape.length > 5 && own.some((line) => likeness(line.shape, shape) >= 0.85));
  if (echoes.length >= 3) return "is the pupil's program under other names";
  if (/\b(?:for|while)\b/.test(code) && /\bif\b/.test(code)) return "is a whole method";
  if (countPassed) return undefined;

  // Without tests, a likeness that a run could have cleared is enough.
  const resembles = (line: string) =>
    own.some(
      ({ tokens }) =>
        tokens.length > 2 &&
        likeness(tokens, tokensOf(line)) >= 0.75 &&
        tokens.join() !== tokensOf(line).join() &&
        (namesIn(line).length === 0 || namesIn(line).some((name) => theirs.has(name))),
    );
  if (lines.some(resembles)) return "is a corrected line";
  const usesTheTask = tokensOf(code).some(
    (token) => isLiteral(token) && token.length > 1 && statement.includes(token.replace(/^["']|["']$/g, "")),
  );
  return usesTheTask || (!source && !isExplaining) ? "may solve the task, and there is no test to tell" : undefined;
}
