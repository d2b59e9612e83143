import { z } from "zod";
import { operation } from "./operation.ts";
import { id, nothing, pageOf } from "./shapes.ts";
import { staffRole, toolCallRecord } from "./tools.ts";

const words = (max: number) => z.string().trim().min(1).max(max);

export const connectorParameter = z
  .object({
    name: z.string().regex(/^[a-z]\w{0,39}$/i, "must be a letter followed by letters, digits or underscores"),
    type: z.enum(["string", "integer", "number", "boolean"]).default("string"),
    description: z.string().trim().max(300).default(""),
    required: z.boolean().default(true),
    choices: z.array(words(100)).max(50).default([]),
  })
  .refine(({ type, choices }) => type === "string" || choices.length === 0, "only text can have choices");
export type ConnectorParameter = z.infer<typeof connectorParameter>;

export const authentication = z.object({
  /** For `basic` the secret is `user:password`. */
  kind: z.enum(["none", "bearer", "basic", "header", "query"]),
  /** Of the header or the query parameter. */
  name: z
    .string()
    .regex(/^[\w-]{1,64}$/, "must be a name such as X-Api-Key")
    .optional(),
});
export type Authentication = z.infer<typeof authentication>;

const definition = z.object({
  /** What the model calls it. */
  name: z.string().regex(/^[a-z][a-z\d_]{1,39}$/, "must be lower-case letters, digits and underscores"),
  /** What people see. */
  title: words(60),
  description: words(500),
  method: z.enum(["GET", "POST", "PUT", "PATCH", "DELETE"]),
  /** A `{parameter}` in it is filled in. The others go in the query of a GET or DELETE, and else in a JSON body. */
  url: z.url({ protocol: /^https?$/, error: "must start with http:// or https://" }).max(1_000),
  authentication: authentication.default({ kind: "none" }),
  parameters: z.array(connectorParameter).max(20).default([]),
  /** Whether a call waits for confirmation. */
  changes: z.boolean().default(true),
  /** For a system that answers 200 and reports failure in a field, such as `errcode`, whose good value is `0`. */
  success: z.object({ field: words(100), value: words(100) }).optional(),
  /** What to say for an HTTP status, or for another value of that field. */
  errors: z
    .array(z.object({ code: words(100), message: words(300) }))
    .max(30)
    .default([]),
});
export type ConnectorDefinition = z.infer<typeof definition>;

export const connector = definition.extend({ id });
export type Connector = z.infer<typeof connector>;

const secret = z
  .string()
  .trim()
  .regex(/^[ -~]{4,4000}$/, "must be 4 to 4,000 ASCII characters")
  .optional();

const forAdmins = { owner: "tool-executor", roles: ["admin"] } as const;

export const listConnectors = operation({
  ...forAdmins,
  name: "list-connectors",
  summary: "List the school's connectors, less their secrets, and the origins that the operator allows",
  route: { method: "GET", path: "/api/connectors" },
  input: nothing,
  output: pageOf(connector).extend({ allowedOrigins: z.array(z.string()) }),
});

export const addConnector = operation({
  ...forAdmins,
  name: "add-connector",
  summary: "Make one of the school's own systems a tool, on for the roles given",
  route: { method: "POST", path: "/api/connectors" },
  input: definition.extend({ secret, roles: z.array(staffRole).max(4).default([]) }),
  output: z.object({ id }),
});

export const replaceConnector = operation({
  ...forAdmins,
  name: "replace-connector",
  summary: "Change a connector. Its secret is kept, unless the origin or the kind of authentication changes",
  route: { method: "PUT", path: "/api/connectors/:id" },
  input: connector.extend({ secret }),
  output: nothing,
});

export const removeConnector = operation({
  ...forAdmins,
  name: "remove-connector",
  summary: "Remove a connector; its calls stay on record",
  route: { method: "DELETE", path: "/api/connectors/:id" },
  input: z.object({ id }),
  output: nothing,
});

export const testConnector = operation({
  ...forAdmins,
  name: "test-connector",
  summary: "Make one real call, on record; for a connector that changes anything, only with `confirmed`",
  route: { method: "POST", path: "/api/connectors/:id/test" },
  timeoutMs: 25_000,
  input: z.object({
    id,
    arguments: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])).default({}),
    confirmed: z.boolean().default(false),
  }),
  output: toolCallRecord,
});
