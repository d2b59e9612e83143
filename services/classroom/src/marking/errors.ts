import type { Language } from "#contracts";
import { readCatalogue } from "#prompts";

interface ErrorWords {
  name: string;
  advice: string;
}

/** The checkers tell apart more than a teacher would reteach separately. */
const KINDS: Record<string, string[]> = {
  sign: ["wrong-sign"],
  "lost-root": ["missing-root"],
  compile: [
    ...["syntax", "chinese_punctuation", "missing_semicolon", "missing_colon", "unbalanced_brackets"],
    ...["unclosed_string", "indentation", "assignment_as_comparison", "declared_twice", "missing_main"],
  ],
  "too-slow": ["too_slow", "too_much_output", "endless_recursion"],
  "output-format": ["extra_text", "spacing", "letter_case", "punctuation", "number_format"],
  "wrong-output": ["no_output", "missing_text", "order", "wrong_value", "wrong_text"],
};

const catalogue = (language: Language) => readCatalogue("classroom/errors", language) as Record<string, ErrorWords>;

/** The kind of error that a checker's finding belongs to. Any other fault of a program is a crash. */
export function kindOf(finding: string | undefined, mode: string): string {
  if (finding !== undefined && Object.hasOwn(catalogue("zh"), finding)) return finding;
  const kind = Object.keys(KINDS).find((name) => KINDS[name]?.includes(finding ?? ""));
  if (mode === "code") return kind ?? (finding ? "crash" : "wrong-output");
  return kind ?? "wrong-answer";
}

export const describeError = (kind: string, language: Language): ErrorWords =>
  catalogue(language)[kind] ?? { name: kind, advice: "" };
