interface Schema {
  $ref?: string;
  $defs?: Record<string, Schema>;
  const?: unknown;
  enum?: unknown[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  type?: string | string[];
  properties?: Record<string, Schema>;
  required?: string[];
  items?: Schema;
  prefixItems?: Schema[];
  minItems?: number;
  minLength?: number;
  minimum?: number;
  exclusiveMinimum?: number;
  maximum?: number;
}

/** The smallest value that a JSON Schema allows: what a model bound by the schema, with nothing to say, would write. */
export function minimalInstance(jsonSchema: unknown): unknown {
  const root = jsonSchema as Schema;

  function smallest(schema: Schema = {}): unknown {
    if (schema.$ref) return smallest(root.$defs?.[schema.$ref.replace("#/$defs/", "")]);
    if ("const" in schema) return schema.const;
    if (schema.enum) return schema.enum[0];
    const choices = schema.anyOf ?? schema.oneOf;
    if (choices) return smallest(choices[0]);

    switch ([schema.type].flat()[0]) {
      case "object":
        return Object.fromEntries((schema.required ?? []).map((key) => [key, smallest(schema.properties?.[key])]));
      case "array":
        return schema.prefixItems?.map(smallest) ?? Array(schema.minItems ?? 0).fill(smallest(schema.items));
      case "string":
        return "x".repeat(schema.minLength ?? 0);
      case "integer":
      case "number": {
        const least = schema.minimum ?? (schema.exclusiveMinimum ?? -1) + 1;
        return Math.min(Math.max(least, 0), schema.maximum ?? Number.POSITIVE_INFINITY);
      }
      case "boolean":
        return false;
      default:
        return null;
    }
  }

  return smallest(root);
}
