import { z } from "zod";
import { role } from "./caller.ts";
import { keyedExercise } from "./classroom.ts";
import { operation } from "./operation.ts";
import { id, language, nothing, pageOf, paging, timestamp } from "./shapes.ts";

export const staffRole = role.exclude(["pupil", "guardian"]);
export type StaffRole = z.infer<typeof staffRole>;

export const MAX_RESULT_CHARACTERS = 2_000;

const cell = z.union([z.string(), z.number()]);
export type Cell = z.infer<typeof cell>;

/** A tool's result as the page draws it. No model has touched it. */
export const view = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("table"),
    title: z.string(),
    columns: z.array(z.string()),
    rows: z.array(z.array(cell)),
    /** Draws the last column as bars, of which this is the full length. */
    barsOutOf: z.number().optional(),
  }),
  z.object({ kind: z.literal("quotation"), title: z.string(), text: z.string() }),
  z.object({ kind: z.literal("exercise"), exercise: keyedExercise }),
]);
export type View = z.infer<typeof view>;

/** For a model, or a chat that draws nothing. */
export function textOfView(shown: View): string {
  if (shown.kind === "quotation") return `${shown.title}: ${shown.text}`;
  if (shown.kind === "table")
    return [shown.title, ...[shown.columns, ...shown.rows].map((row) => row.join(" | "))].join("\n");
  const { exercise } = shown;
  return `${exercise.statement}\n→ ${exercise.mode === "maths" ? exercise.answer : JSON.stringify(exercise.tests)}`;
}

export const callStatus = z.enum([
  "waiting",
  "running",
  "done",
  /** A name fits more than one, and `choices` lists them. */
  "ambiguous",
  /** No such tool, or its arguments are wrong. */
  "invalid",
  /** Nothing of that name is within the caller's rights. */
  "refused",
  "failed",
  /** A change was sent and no answer came. It is never sent again. */
  "unknown",
  "cancelled",
]);
export type CallStatus = z.infer<typeof callStatus>;

const values = z.record(z.string(), z.unknown());

/** `arguments` replace those of the ambiguous call. */
const choice = z.object({ label: z.string(), arguments: values });
export type Choice = z.infer<typeof choice>;

export const toolCallRecord = z.object({
  id,
  tool: z.string(),
  title: z.string(),
  userId: id,
  /** Absent from a connector's test. */
  conversationId: id.optional(),
  /** JSON: the cleaned arguments or, if they were invalid, what the model wrote. */
  input: z.string(),
  status: callStatus,
  /** The outcome in a sentence, written by code. */
  summary: z.string(),
  /** All that the model is given. */
  output: z.string(),
  views: z.array(view),
  choices: z.array(choice),
  /** The pupils whom the result names. */
  about: z.array(id),
  /** It holds text from a document, a pupil or another system. */
  quotesOthers: z.boolean(),
  durationMs: z.number().optional(),
  traceId: z.string().optional(),
  createdAt: timestamp,
});
export type ToolCallRecord = z.infer<typeof toolCallRecord>;

/** The data of the cards `tool-result`, `tool-choices` and `tool-confirmation`. */
export const toolCard = toolCallRecord.pick({ id: true, tool: true, title: true, input: true, views: true }).extend({
  labels: z.array(z.string()),
});
export type ToolCard = z.infer<typeof toolCard>;

/** Follows "confirm" or "cancel" to say which proposal is meant. */
export const referenceOf = (callId: string): string => `#${callId.slice(-4)}`;

export interface AssistantObservation {
  tools: string[];
  toolFailed?: true;
  /** Why there was no answer. */
  declined?: string;
  /** Erasing one of these pupils erases the conversation. */
  about: string[];
}

export const offeredTool = z.object({ name: z.string(), description: z.string(), parameters: values });
export type OfferedTool = z.infer<typeof offeredTool>;

const forStrategy = { owner: "tool-executor", roles: ["service"] } as const;
const onBehalf = { userId: id, language };
// A tool has 10 s, and its outcome must still be written.
const timeoutMs = 25_000;

export const offerTools = operation({
  ...forStrategy,
  name: "offer-tools",
  summary: "Describe, for a model, the tools that a user may call now",
  input: z.object(onBehalf),
  output: z.object({ tools: z.array(offeredTool) }),
});

export const callTool = operation({
  ...forStrategy,
  name: "call-tool",
  summary: "Run a tool with a user's own rights, or hold it for their confirmation; either way it goes on record",
  timeoutMs,
  input: z.object({
    ...onBehalf,
    conversationId: id,
    turn: z.int(),
    tool: z.string(),
    /** As the model wrote them. */
    arguments: z.string(),
    /** The model has read others' text in this turn, so even a connector that only reads needs confirmation. */
    mayBeSteered: z.boolean().default(false),
  }),
  output: toolCallRecord,
});

export const decideToolCall = operation({
  ...forStrategy,
  name: "decide-tool-call",
  summary: "Run or cancel a waiting call. Repeating this returns the first outcome",
  timeoutMs,
  input: z.object({ ...onBehalf, id, confirmed: z.boolean() }),
  output: toolCallRecord,
});

export const suggestToolCall = operation({
  ...forStrategy,
  name: "suggest-tool-call",
  summary: "Suggest the read-only calls that a message plainly asks for",
  /** `isLastResort`: no model has read the message, so a guess is better than nothing. */
  input: z.object({ ...onBehalf, text: z.string(), isLastResort: z.boolean() }),
  output: z.object({ calls: z.array(z.object({ tool: z.string(), arguments: z.string() })) }),
});

export const getToolCall = operation({
  owner: "tool-executor",
  name: "get-tool-call",
  summary: "Read one of one's own tool calls",
  roles: staffRole.options,
  route: { method: "GET", path: "/api/tool-calls/:id" },
  input: z.object({ id }),
  output: toolCallRecord,
});

export const auditedCall = toolCallRecord.omit({ views: true, choices: true }).extend({ userName: z.string() });
export type AuditedCall = z.infer<typeof auditedCall>;

export const listToolCalls = operation({
  owner: "tool-executor",
  name: "list-tool-calls",
  summary: "List the school's tool calls, latest first",
  roles: ["admin"],
  route: { method: "GET", path: "/api/tool-calls" },
  input: z.object({ status: callStatus.optional(), tool: z.string().max(64).optional(), ...paging }),
  output: pageOf(auditedCall),
});

export const toolSwitches = z.object({
  name: z.string(),
  title: z.string(),
  description: z.string(),
  connectorId: id.optional(),
  changes: z.boolean(),
  roles: z.array(staffRole),
  /** The roles that it can be switched on for. */
  possibleRoles: z.array(staffRole),
});
export type ToolSwitches = z.infer<typeof toolSwitches>;

export const listTools = operation({
  owner: "tool-executor",
  name: "list-tools",
  summary: "List the school's tools, with the roles for which each is on",
  roles: ["admin"],
  route: { method: "GET", path: "/api/tools" },
  input: nothing,
  output: pageOf(toolSwitches),
});

export const setToolRoles = operation({
  owner: "tool-executor",
  name: "set-tool-roles",
  summary: "Say for which roles a tool is on; with none it is off",
  roles: ["admin"],
  route: { method: "PUT", path: "/api/tools/:name/roles" },
  input: z.object({ name: id, roles: z.array(staffRole).max(4) }),
  output: nothing,
});

export const listClusterViewers = operation({
  owner: "tool-executor",
  name: "list-cluster-viewers",
  summary: "List the schools whose admins may ask the assistant about replicas and queues",
  roles: ["operator"],
  route: { method: "GET", path: "/api/cluster-viewers" },
  input: nothing,
  output: z.object({ schools: z.array(id) }),
});

export const setClusterViewer = operation({
  owner: "tool-executor",
  name: "set-cluster-viewer",
  summary: "Let a school's admins ask the assistant about replicas and queues, or stop that",
  roles: ["operator"],
  route: { method: "PUT", path: "/api/cluster-viewers/:school" },
  input: z.object({ school: id, allowed: z.boolean() }),
  output: nothing,
});
