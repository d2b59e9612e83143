import { camelCase, omit, once } from "es-toolkit";
import { z } from "zod";
import { errorBody } from "#contracts";
import { type PublicOperation, publicOperations } from "#contracts/catalogue";
import { version } from "#service-kit";
import { inputSchemaOf } from "./input.ts";

const BINARY = { type: "string", format: "binary" };
const failure = { $ref: "#/components/responses/Error" };
const schemaOf = (shape: z.ZodType) => omit(z.toJSONSchema(shape, { unrepresentable: "any" }), ["$schema"]);

function request(operation: PublicOperation) {
  const { method, path, maxUploadBytes } = operation.route;
  const { $schema: _, properties = {}, required = [], ...rest } = inputSchemaOf(operation);
  const inPath = [...path.matchAll(/:(\w+)/g)].map(([, name]) => name);
  const hasBody = method !== "GET" && method !== "DELETE";

  function placeOf(name: string) {
    if (inPath.includes(name)) return "path";
    if (name === "lastEventId") return "header";
    return hasBody ? "body" : "query";
  }
  const parameters = Object.entries(properties)
    .filter(([name]) => placeOf(name) !== "body")
    .map(([name, schema]) => ({
      name: placeOf(name) === "header" ? "Last-Event-ID" : name,
      in: placeOf(name),
      required: placeOf(name) === "path" || required.includes(name),
      schema,
    }));
  if (!hasBody) return { parameters };

  const fields = Object.fromEntries(
    Object.entries(properties).filter(([name]) => placeOf(name) === "body" && name !== "file"),
  );
  const body = { ...rest, properties: fields, required: required.filter((name) => name in fields) };
  const form = { ...body, properties: { ...fields, file: BINARY }, required: [...body.required, "file"] };
  const content = {
    ...(!required.includes("file") && { "application/json": { schema: body } }),
    ...(maxUploadBytes && { "multipart/form-data": { schema: form } }),
  };
  return { parameters, requestBody: { content } };
}

function response(operation: PublicOperation) {
  if (operation.kind === "call") return { "application/json": { schema: schemaOf(operation.output) } };
  if (operation.produces === "file") return { "application/octet-stream": { schema: BINARY } };
  return { "text/event-stream": { schema: schemaOf(operation.output) } };
}

const describe = (operation: PublicOperation) => ({
  operationId: camelCase(operation.name),
  summary: operation.summary,
  description: `Open to: ${operation.roles.filter((role) => role !== "service").join(", ")}.`,
  tags: [operation.owner],
  ...(operation.roles.includes("anyone") && { security: [] }),
  ...request(operation),
  responses: { 200: { description: "Done", content: response(operation) }, default: failure },
});

export const openApiDocument = once(() => {
  const health = { summary: "Say whether a turn can be served", security: [] };
  const paths: Record<string, Record<string, unknown>> = {
    "/api/health": { get: { ...health, responses: { 200: { description: "Ready" }, 503: failure } } },
  };
  for (const operation of publicOperations) {
    const path = operation.route.path.replace(/:(\w+)/g, "{$1}");
    paths[path] = { ...paths[path], [operation.route.method.toLowerCase()]: describe(operation) };
  }
  const error = { "application/json": { schema: schemaOf(z.object({ error: errorBody })) } };
  return {
    openapi: "3.1.0",
    info: { title: "Qifa", version },
    security: [{ bearer: [] }],
    paths,
    components: {
      securitySchemes: { bearer: { type: "http", scheme: "bearer" } },
      responses: { Error: { description: "A refusal or a fault", content: error } },
    },
  };
});
