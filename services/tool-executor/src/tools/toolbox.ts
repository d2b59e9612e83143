import { z } from "zod";
import { isAmong, type Language } from "#contracts";
import { callerFor } from "#contracts/identity";
import type { OfferedTool } from "#contracts/tools";
import { readCatalogue } from "#prompts";
import type { Context } from "#service-kit";
import { connectorTool } from "../connectors/tool.ts";
import { builtIns, CLUSTER_STATE } from "./built-in/catalogue.ts";
import type { Store } from "./store.ts";
import type { Tool } from "./tool.ts";

const catalogue = z.record(
  z.string(),
  z.object({ title: z.string(), description: z.string(), parameters: z.record(z.string(), z.string()).default({}) }),
);

function describedIn(language: Language) {
  const entries = catalogue.parse(readCatalogue("assistant/tools", language));
  return builtIns.map((tool) => {
    const words = entries[tool.name];
    if (!words) throw new Error(`prompts/${language}/assistant/tools.yaml has no "${tool.name}"`);
    const fields = Object.entries(tool.parameters.shape).map(([name, field]) => [
      name,
      field.describe(words.parameters[name]),
    ]);
    return { ...tool, ...words, parameters: z.object(Object.fromEntries(fields)), changes: false };
  });
}

/** Every tool that a school has, whether or not it is switched on. */
export async function schoolTools(store: Store, school: string, language: Language): Promise<Tool[]> {
  const [switches, connectors] = await Promise.all([
    store.switches.findOne({ _id: school }),
    store.connectors.find({ school }).sort({ "definition.name": 1 }).toArray(),
  ]);
  return [
    ...describedIn(language)
      .filter(({ name }) => name !== CLUSTER_STATE || switches?.viewsCluster)
      .map((tool) => ({ ...tool, roles: switches?.roles?.[tool.name] ?? tool.possibleRoles })),
    ...connectors.map((connector) => connectorTool(connector, store.kit.settings)),
  ];
}

export interface Toolbox {
  /** Acts as the user. */
  context: Context;
  tools: Tool[];
}

/** Asked afresh for every call, so that a role taken away or a tool switched off counts at once. */
export async function toolboxOf(
  store: Store,
  { userId, language }: { userId: string; language: Language },
  context: Context,
): Promise<Toolbox> {
  const [caller, tools] = await Promise.all([
    context.call(callerFor, { userId }),
    schoolTools(store, context.school, language),
  ]);
  return {
    context: store.kit.onBehalfOf({ caller, language }),
    tools: tools.filter(({ roles }) => isAmong(caller, roles)),
  };
}

export function offer({ name, description, parameters }: Tool): OfferedTool {
  const { $schema, ...schema } = z.toJSONSchema(parameters, { io: "input" });
  return { name, description, parameters: schema };
}
