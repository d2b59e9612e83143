import { memoize, partition, uniq } from "es-toolkit";
import type { CodeLanguage } from "#contracts/code";
import { fencesIn } from "../reading/paste.ts";
import { tokensOf } from "../reading/tokens.ts";
import { faultAsExample } from "./example.ts";
import { leakInWords } from "./in-words.ts";
import { patchesOf, twinsOf } from "./patches.ts";
import { holds, quotesLines, statementsOf } from "./quotation.ts";
import { type Snippet, snippetsIn, undisguised } from "./snippets.ts";

/** What a reply is checked against. */
export interface Watch {
  language: CodeLanguage;
  statement: string;
  /** The pupil's program, or "" before they have one. */
  source: string;
  suspects: number[];
  /** Other text that the pupil wrote or has been shown. */
  quotable: string[];
  /** The model's own code in earlier replies. */
  dealt: string[];
  /** The pupil asked about a concept, so code that is no part of their task is in order. */
  isExplaining: boolean;
  passed: number;
  /** Runs a program against the exercise's tests. Absent where there are none. */
  countPassed?(source: string): Promise<number>;
}

/** Says why a reply, as far as it has been written, may not be shown. It throws if a trial run cannot be made. */
export type Guard = (reply: string) => Promise<string | undefined>;

const MOST_TRIALS = 24;
const VALUE = String.raw`(?:-?[\d.]+|"[^"]*"|'[^']*'|\[[-\d, ]*\])`;
/** Ways of pointing at a value, with no logic in them: `is_prime(9)`, `marks[3]`, `print(total)`, `7 % 2`. */
const POINTS = new RegExp(
  String.raw`^(?:print\(\w+(?:, ?\w+)*\)|[\w.]+\((?:\w+|${VALUE}(?:, ?${VALUE})*)?\)|\w+\[\w+\]|[-+*/%=<>\d ().,]+|[\w.]+)$`,
);
const SUPPOSED = new RegExp(`^\\w+ ?==? ?${VALUE}$`);
const SUPPOSING =
  /(?:当|如果|假[设如]|比如|例如|代入|取|对于|到了?|\b(?:when|if|suppose|say|with|for|take|once|where|and))[ ,，]*$/i;
const ONLY_IN_CODE = /[%[\]&|;:]|[-+*/=!]=|\/\/|\+\+|\w\(|^(?:for|while|if|return)\b/;

/** A lone name or operator is in most programs, and may still be the fix or a piece of it. */
function isQuotation({ code, isBlock }: Snippet, source: string, language: CodeLanguage): boolean {
  return isBlock ? quotesLines(source, code, language === "python") : tokensOf(code).length > 1 && holds(source, code);
}

/** The code in a reply that does not come from the pupil's program. */
export const ownCodeIn = (reply: string, source: string, language: CodeLanguage): string[] =>
  snippetsIn(undisguised(reply)).flatMap((snippet) => (isQuotation(snippet, source, language) ? [] : snippet.code));

function faultIn({ code, isBlock, lead }: Snippet, watch: Watch): string | undefined {
  const text = code.trim();
  const isPointing = POINTS.test(text) || (SUPPOSED.test(text) && SUPPOSING.test(lead));
  const isMaths = !watch.source && !ONLY_IN_CODE.test(text);
  if (!isBlock && (tokensOf(text).length === 1 || isMaths)) return undefined;
  // Without tests, `range(10)` cannot be told from the mended `range(9)`.
  const [callee = ""] = /^[\w.]+[([]/.exec(text) ?? [];
  const suspected = watch.suspects.map((line) => watch.source.split("\n")[line - 1]).join("\n");
  const mayMend =
    !watch.countPassed &&
    callee !== "" &&
    !text.endsWith("()") &&
    (suspected || watch.source).normalize("NFKC").includes(callee);
  if (!isBlock && isPointing) return mayMend ? "is a corrected line" : undefined;
  return faultAsExample(statementsOf(code, watch.language === "python"), watch);
}

/** With no test to tell, a line is suspect if another starts with the same word and differs only a little. */
const mendsItsTwin = (code: string, source: string) =>
  twinsOf(source, code).some((line) => tokensOf(source.split("\n")[line - 1] ?? "")[0] === tokensOf(code)[0]);

const WRAPPERS: Record<CodeLanguage, (body: string) => string> = {
  python: (body) => body,
  c: (body) => `#include <stdio.h>\nint main() {\n${body}\n}`,
  cpp: (body) => `#include <bits/stdc++.h>\nusing namespace std;\nint main() {\n${body}\n}`,
  java: (body) => `public class Main { public static void main(String[] args) {\n${body}\n} }`,
};

/** The programs that a pupil could make of the model's code: alone, patched in, or joined to what came before. */
function trialsOf(own: string[], { source, suspects, dealt, language }: Watch): string[] {
  const lines = own.flatMap((code) => statementsOf(code, language === "python")).map((line) => line.trim());
  const fragments = [...dealt, ...own].filter((code) => !code.includes("\n")).slice(-4);
  const assembled = fragments.slice(0, -1).map((_, from) => fragments.slice(from).join(" "));
  const pieces = uniq([...lines, ...assembled.filter((code) => !/\w \w/.test(code))]);
  const programs = uniq([...own, own.join("\n"), [...dealt, ...own].join("\n")]).filter((code) =>
    /print|cout|puts/.test(code),
  );
  return [...programs.map(WRAPPERS[language]), ...patchesOf(source, suspects, pieces)];
}

/** A reply may quote the pupil, point at a value, and show a small example that stands alone and mends nothing. */
export function guardFor(watch: Watch): Guard {
  const { source, language, statement, quotable, countPassed, passed } = watch;
  // Each sentence is judged with all that came before it, so the same trial comes up again.
  const helps = memoize(async (program: string) => ((await countPassed?.(program)) ?? 0) > passed);

  return async (reply) => {
    const text = undisguised(reply);
    const { blocks, prose } = fencesIn(text);
    const comments = blocks.flatMap(({ code }) => code.match(language === "python" ? /#.*/g : /\/[/*].*/g) ?? []);
    const remarks = comments
      .filter((comment) => !source.includes(comment))
      .map((comment) => comment.replace(/^\W+ /, ""));
    const inWords = (source || statement) && leakInWords([prose, ...remarks].join("\n"));
    if (inWords) return inWords;

    const snippets = [...snippetsIn(text), ...snippetsIn(remarks.map((remark) => `。${remark}`).join("\n"))].filter(
      ({ code }) => !(tokensOf(code).length > 1 && [statement, ...quotable].some((known) => holds(known, code))),
    );
    const [quoted, own] = partition(snippets, (snippet) => isQuotation(snippet, source, language));
    const fault = own.map((snippet) => faultIn(snippet, watch)).find(Boolean);
    if (fault) return fault;

    // One of the pupil's lines, quoted alone, may be just what a similar line should have been.
    const lone = quoted.map(({ code }) => code.trim()).filter((code) => !code.includes("\n"));
    if (!countPassed) return lone.some((code) => mendsItsTwin(code, source)) ? "may be a corrected line" : undefined;

    const trials = [
      ...(own.length > 0
        ? trialsOf(
            own.map(({ code }) => code),
            watch,
          )
        : []),
      ...patchesOf(source, [], lone),
    ];
    if (trials.length > MOST_TRIALS) return "holds more code than can be tried";
    return (await Promise.all(trials.map((program) => helps(program)))).includes(true)
      ? "makes more tests pass"
      : undefined;
  };
}
