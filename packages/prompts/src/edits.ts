import { flattenObject, uniq } from "es-toolkit";
import { parse } from "yaml";
import { readTemplate } from "./subset.ts";
import { compile } from "./template.ts";

const MAX_USES = 100;

interface Review {
  /** Why the edit is refused, and where. */
  fault?: string;
  /** Values that the original uses and the edit does not. */
  unused: string[];
}

/** A catalogue's texts by their dotted keys, or a template as its only text. */
const textsOf = (path: string, source: string): Record<string, unknown> =>
  path.endsWith(".yaml") ? flattenObject(Object(parse(source))) : { "": source };

const namesIn = (text: unknown) => uniq(readTemplate(String(text)).uses.map(({ text }) => text));

export const variablesOf = (path: string, source: string): string[] =>
  uniq(Object.values(textsOf(path, source)).flatMap(namesIn));

/**
 * An edit may use only the values that the original uses. A mode hands its templates more than that, and some of it
 * could lead to a key.
 */
export function reviewEdit(path: string, source: string, original: string): Review {
  try {
    const [texts, originals] = [textsOf(path, source), textsOf(path, original)];
    for (const key of uniq([...Object.keys(originals), ...Object.keys(texts)])) {
      const fault = Object.hasOwn(originals, key) ? faultIn(texts[key], originals[key]) : "there is no such entry";
      if (fault) return { fault: key ? `${key}: ${fault}` : fault, unused: [] };
    }
    const used = variablesOf(path, source);
    return { unused: variablesOf(path, original).filter((name) => !used.includes(name)) };
  } catch (error) {
    const { message, lineno } = error as Error & { lineno?: number };
    return { fault: `${lineno ? `line ${lineno}: ` : ""}${message.split("\n")[0]}`, unused: [] };
  }
}

function faultIn(text: unknown, original: unknown): string | undefined {
  if (typeof original !== "string") return text === original ? undefined : "this entry cannot be changed";
  if (typeof text !== "string" || !text.trim()) return "the text is missing";
  const { uses, faults } = readTemplate(text);
  const known = namesIn(original);
  const unknown = uses
    .filter(({ text: name }) => !known.includes(name) && !known.includes(`${name}[]`))
    .map(({ line, text: name }) => ({
      line,
      text: `there is no value "${name}"; there are: ${known.join(", ") || "none"}`,
    }));
  const [first] = [...faults, ...unknown];
  if (first) return `line ${first.line}: ${first.text}`;
  if (uses.length > MAX_USES) return `values are used more than ${MAX_USES} times`;
  compile(text);
  return undefined;
}
