import { z } from "zod";
import { readSettings } from "#service-kit";
import { LaunchError } from "../launch-error.ts";

export interface Declared {
  name: string;
  meaning: string;
  /** The default, as an operator would write it. */
  fallback: string | undefined;
  secret: boolean;
}

/** The settings that these schemas declare, each once. */
export function declaredSettings(schemas: z.ZodObject[]): Declared[] {
  const byName = new Map<string, Declared>();
  for (const [name, field] of schemas.flatMap((schema) => Object.entries<z.ZodType>(schema.shape))) {
    // The JSON Schema gathers the metadata from under any `optional` or `default`.
    const notes = z.toJSONSchema(field, { io: "input", unrepresentable: "any" });
    const earlier = byName.get(name);
    byName.set(name, {
      name,
      meaning: earlier?.meaning || (notes.description ?? ""),
      fallback: earlier?.fallback ?? asWritten(notes.default ?? field.safeParse(undefined).data),
      secret: earlier?.secret || notes.secret === true,
    });
  }
  return [...byName.values()];
}

function asWritten(value: unknown): string | undefined {
  if (value === undefined) return undefined;
  return (typeof value === "object" && !Array.isArray(value) ? JSON.stringify(value) : String(value)) || undefined;
}

/** Reads settings from the environment. A wrong one is the operator's to mend. */
export function settingsOf<Schema extends z.ZodObject>(schema: Schema): z.output<Schema> {
  try {
    return readSettings(schema, process.env);
  } catch (error) {
    throw new LaunchError(error instanceof Error ? error.message : String(error));
  }
}
