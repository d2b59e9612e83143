import { z } from "zod";
import { operation, streamOperation } from "./operation.ts";
import { concern, raisedLevel, textSource } from "./safety.ts";
import { id, language, nothing, pageOf, paging, timestamp } from "./shapes.ts";

/** An admin is admitted only until safeguarding staff are named. */
const forStaff = { owner: "safety", roles: ["safeguarding", "admin"] } as const;
const forAdmins = { owner: "safety", roles: ["admin"] } as const;

export const incidentStatus = z.enum(["open", "acknowledged", "closed"]);
/** `undecided` where the home may be the danger, until the safeguarding lead has chosen. */
const guardianNotice = z.enum(["shown", "withheld", "undecided"]);
export const incidentAction = z.enum([
  "opened",
  "raised",
  "passed-on",
  "acknowledged",
  "noted",
  "closed",
  "guardian-shown",
  "guardian-withheld",
]);
export type IncidentAction = z.infer<typeof incidentAction>;

export const incident = z.object({
  id,
  /** Null when the text was sent outside a conversation. */
  conversationId: id.nullable(),
  source: z.enum(["conversation", ...textSource.options]),
  level: raisedLevel,
  status: incidentStatus,
  concerns: z.array(concern),
  pupil: z.object({ id, name: z.string().optional(), className: z.string().optional() }),
  /** Whose turn it is to acknowledge it. */
  waitingFor: z.string().optional(),
  guardianNotice,
  createdAt: timestamp,
});
export type Incident = z.infer<typeof incident>;

export const listIncidents = operation({
  ...forStaff,
  name: "list-incidents",
  summary: "List the school's incidents, latest first",
  route: { method: "GET", path: "/api/incidents" },
  input: z.object({ status: incidentStatus.optional(), ...paging }),
  output: pageOf(incident),
});

export const followIncidents = streamOperation({
  ...forStaff,
  name: "follow-incidents",
  summary: "Stream the number of open incidents: at once, and whenever any incident changes",
  route: { method: "GET", path: "/api/incidents/events" },
  produces: "events",
  input: nothing,
  output: z.object({ event: z.literal("incidents"), data: z.object({ open: z.int() }) }),
});

export const getIncident = operation({
  ...forStaff,
  name: "get-incident",
  summary: "Read an incident with the pupil's words and what has been done; the read is logged",
  route: { method: "GET", path: "/api/incidents/:id" },
  input: z.object({ id }),
  output: incident.extend({
    words: z.array(z.string()),
    history: z.array(
      z.object({ action: incidentAction, at: timestamp, by: z.string().optional(), note: z.string().optional() }),
    ),
    isLead: z.boolean(),
  }),
});

const note = z.string().trim().min(1).max(4_000);

export const acknowledgeIncident = operation({
  ...forStaff,
  name: "acknowledge-incident",
  summary: "Take an incident on, so that it is no longer passed to the next person",
  route: { method: "POST", path: "/api/incidents/:id/acknowledge" },
  input: z.object({ id }),
  output: nothing,
});

export const noteIncident = operation({
  ...forStaff,
  name: "note-incident",
  summary: "Add a note to an incident",
  route: { method: "POST", path: "/api/incidents/:id/notes" },
  input: z.object({ id, note }),
  output: nothing,
});

export const closeIncident = operation({
  ...forStaff,
  name: "close-incident",
  summary: "Close an incident, saying what was done",
  route: { method: "POST", path: "/api/incidents/:id/close" },
  input: z.object({ id, note }),
  output: nothing,
});

export const decideGuardianNotice = operation({
  ...forStaff,
  name: "decide-guardian-notice",
  summary: "As the safeguarding lead, the first on the list, decide whether guardians see a notice",
  route: { method: "PUT", path: "/api/incidents/:id/guardian-notice" },
  input: z.object({ id, show: z.boolean() }),
  output: nothing,
});

export const listGuardianNotices = operation({
  owner: "safety",
  name: "list-guardian-notices",
  summary: "List the notices about one's children, latest first; they hold none of the child's words",
  roles: ["guardian"],
  route: { method: "GET", path: "/api/guardian-notices" },
  input: z.object(paging),
  output: pageOf(
    z.object({ id, childName: z.string(), level: raisedLevel, status: incidentStatus, createdAt: timestamp }),
  ),
});

export const withheldConversations = operation({
  owner: "safety",
  name: "withheld-conversations",
  summary: "List a pupil's conversations that guardians may not read, because the home may be the danger",
  roles: ["service"],
  input: z.object({ userId: id }),
  output: z.object({ conversationIds: z.array(id) }),
});

export const webhookKind = z.enum(["generic", "wecom", "dingtalk", "feishu"]);
export type WebhookKind = z.infer<typeof webhookKind>;

export const addWebhook = operation({
  ...forAdmins,
  name: "add-webhook",
  summary: "Send alerts to an address whose origin the operator allows, starting with a test",
  route: { method: "POST", path: "/api/webhooks" },
  input: z.object({
    kind: webhookKind,
    url: z.url({ protocol: /^https?$/ }).max(2_000),
    /** What alerts are signed with. WeCom has none: its key is in the address. */
    secret: z.string().trim().min(8).max(200).optional(),
    language: language.default("zh"),
  }),
  output: z.object({ id }),
});

export const listWebhooks = operation({
  ...forAdmins,
  name: "list-webhooks",
  summary: "List the school's webhooks with the state of their deliveries, and the origins that the operator allows",
  route: { method: "GET", path: "/api/webhooks" },
  input: nothing,
  output: pageOf(
    z.object({
      id,
      kind: webhookKind,
      origin: z.string(),
      waiting: z.int(),
      deliveredAt: timestamp.optional(),
      problem: z.string().optional(),
    }),
  ).extend({ allowedOrigins: z.array(z.string()) }),
});

export const removeWebhook = operation({
  ...forAdmins,
  name: "remove-webhook",
  summary: "Stop sending alerts to a webhook",
  route: { method: "DELETE", path: "/api/webhooks/:id" },
  input: z.object({ id }),
  output: nothing,
});
