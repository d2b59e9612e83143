import { isPlainObject, mapValues, memoize } from "es-toolkit";
import type { FastifyRequest } from "fastify";
import { z } from "zod";
import { id, QifaError } from "#contracts";
import type { PublicOperation } from "#contracts/catalogue";

type JsonSchema = z.core.JSONSchema.JSONSchema;

export const inputSchemaOf = memoize(
  ({ input }: PublicOperation): JsonSchema => z.toJSONSchema(input, { io: "input", unrepresentable: "any" }),
);

/** A query string holds only text; the contract says what each value was meant to be. */
function fromQuery(value: unknown, schema: unknown): unknown {
  const { type, items } = (schema ?? {}) as JsonSchema;
  if (type === "array") return [value].flat().map((item) => fromQuery(item, items));
  if (value === "") return undefined;
  if (type === "integer" || type === "number") return Number(value);
  if (type === "boolean" && (value === "true" || value === "false")) return value === "true";
  return value;
}

/** Merges the query, the body and the path, which has the last word. */
export function inputOf(operation: PublicOperation, request: FastifyRequest, body: unknown = request.body ?? {}) {
  if (!isPlainObject(body)) throw new QifaError("invalid_input", "The body must be a JSON object.");
  const path = request.params as Record<string, string>;
  const malformed = Object.entries(path).some(([name, value]) => /id$/i.test(name) && !id.safeParse(value).success);
  if (malformed) throw new QifaError("not_found", "There is nothing with that id.");

  const typed = (values: unknown) =>
    mapValues({ ...(values as object) } as Record<string, unknown>, (value, name) =>
      fromQuery(value, inputSchemaOf(operation).properties?.[name]),
    );
  const fields = request.isMultipart() ? typed(body) : body;
  return {
    ...typed(request.query),
    ...fields,
    ...typed(path),
    lastEventId: request.headers["last-event-id"] || undefined,
  };
}
