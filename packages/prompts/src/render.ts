import { get } from "es-toolkit/compat";
import type { Language } from "#contracts";
import { useFile } from "./overrides.ts";
import { compile, type Values } from "./template.ts";

interface Prompt {
  text: string;
  /** The template's name and a digest of its source, such as `maths/system@1a2b3c4d`. */
  version: string;
}

/** An edited template meets no function, getter or class. */
const given = (values: Values, isEdited: boolean): Values => (isEdited ? JSON.parse(JSON.stringify(values)) : values);

/** Renders `prompts/<language>/<name>.njk`. */
export function renderPrompt(name: string, language: Language, values: Values = {}): Prompt {
  return useFile(`${language}/${name}.njk`, ({ source }, isEdited) => {
    const { render, digest } = compile(source);
    return { text: render(given(values, isEdited)), version: `${name}@${digest}` };
  });
}

/** Reads `prompts/<language>/<name>.yaml` as data. */
export const readCatalogue = (name: string, language: Language): unknown =>
  useFile(`${language}/${name}.yaml`, ({ data }) => data);

/** Renders each wording of a prepared text: the string, or list of strings, at a dotted key of a YAML catalogue. */
export function wordings(name: string, key: string, language: Language, values: Values = {}): [string, ...string[]] {
  return useFile(`${language}/${name}.yaml`, ({ data }, isEdited): [string, ...string[]] => {
    const found: unknown = get(data, key);
    const [first, ...others] = [found ?? []]
      .flat()
      .map((source) => compile(String(source)).render(given(values, isEdited)));
    if (first === undefined) throw new Error(`prompts/${language}/${name}.yaml has no "${key}"`);
    return [first, ...others];
  });
}

export const wording = (...request: Parameters<typeof wordings>): string => wordings(...request)[0];
