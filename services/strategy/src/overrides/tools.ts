import { mapValues } from "es-toolkit";
import { get } from "es-toolkit/compat";
import type { Language } from "#contracts";
import type { OfferedTool } from "#contracts/tools";
import { readCatalogue } from "#prompts";

/** Tools are offered in the shipped words. A school's override changes those words, and never what a tool takes. */
export function inSchoolsWords(tools: OfferedTool[], language: Language): OfferedTool[] {
  const catalogue = readCatalogue("assistant/tools", language);
  function described<Thing extends object>(thing: Thing, ...key: string[]): Thing {
    const description: unknown = get(catalogue, key);
    return typeof description === "string" ? { ...thing, description } : thing;
  }
  return tools.map((tool) => {
    const fields = tool.parameters.properties as Record<string, object> | undefined;
    const properties = fields && mapValues(fields, (field, name) => described(field, tool.name, "parameters", name));
    return { ...described(tool, tool.name, "description"), parameters: { ...tool.parameters, properties } };
  });
}
