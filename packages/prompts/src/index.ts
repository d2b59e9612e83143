import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { get } from "es-toolkit/compat";
import nunjucks from "nunjucks";
import { parse } from "yaml";
import type { Language } from "#contracts";
import { fromRoot } from "#service-kit";

// Values are inserted as text and never read as templates, so a pupil's "{{" stays what they typed.
type Values = Record<string, unknown>;

const environment = new nunjucks.Environment(null, {
  autoescape: false,
  throwOnUndefined: true,
  trimBlocks: true,
  lstripBlocks: true,
});

function cached<Value>(make: (key: string) => Value): (key: string) => Value {
  const made = new Map<string, Value>();
  return (key) => {
    if (!made.has(key)) made.set(key, make(key));
    return made.get(key) as Value;
  };
}

const read = cached((path) => readFileSync(fromRoot("prompts", path), "utf8"));
const catalogue = cached((path): unknown => parse(read(path)));
const compile = cached((source) => ({
  template: nunjucks.compile(source, environment),
  version: createHash("sha256").update(source).digest("hex").slice(0, 8),
}));

export interface Prompt {
  text: string;
  /** The template's name and a digest of its source, such as `maths/system@1a2b3c4d`. */
  version: string;
}

/** Renders `prompts/<language>/<name>.njk`. */
export function renderPrompt(name: string, language: Language, values: Values = {}): Prompt {
  const { template, version } = compile(read(`${language}/${name}.njk`));
  return { text: template.render(values).trim(), version: `${name}@${version}` };
}

/** Reads `prompts/<language>/<name>.yaml` as data. */
export const readCatalogue = (name: string, language: Language): unknown => catalogue(`${language}/${name}.yaml`);

/** Renders each wording of a prepared text: the string, or list of strings, at a dotted key of a YAML catalogue. */
export function wordings(name: string, key: string, language: Language, values: Values = {}): [string, ...string[]] {
  const found: unknown = get(readCatalogue(name, language), key);
  const [first, ...others] = [found ?? []]
    .flat()
    .map((source) => compile(String(source)).template.render(values).trim());
  if (first === undefined) throw new Error(`prompts/${language}/${name}.yaml has no "${key}"`);
  return [first, ...others];
}

export const wording = (...request: Parameters<typeof wordings>): string => wordings(...request)[0];
