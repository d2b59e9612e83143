import { z } from "zod";
import { operation, streamOperation } from "./operation.ts";
import { fileChunk, id, pageOf, paging, timestamp } from "./shapes.ts";

export const recordConsent = operation({
  owner: "identity",
  name: "record-consent",
  summary: "Record guardians' consent to the tutor or to research; the school cannot overrule a guardian's own refusal",
  roles: ["admin", "guardian"],
  route: { method: "POST", path: "/api/consents" },
  input: z.object({
    pupilIds: z.array(id).min(1).max(20_000),
    purpose: z.enum(["tutor", "research"]),
    given: z.boolean(),
  }),
  output: z.object({ recorded: z.int(), refusedByGuardian: z.array(id) }),
  timeoutMs: 60_000,
});

export const erasure = z.object({
  /** The erased person's id, which is all that is kept of them. */
  id,
  requestedAt: timestamp,
  status: z.enum(["pending", "done"]),
  /** The services that have not answered yet. They are asked again until they do. */
  waitingFor: z.array(z.string()),
  counts: z.array(z.object({ service: z.string(), kind: z.string(), count: z.int() })),
});
export type Erasure = z.infer<typeof erasure>;

export const eraseUser = operation({
  owner: "identity",
  name: "erase-user",
  summary: "Erase a person from every service, except safeguarding records under hold, and report what was removed",
  roles: ["admin", "guardian"],
  route: { method: "DELETE", path: "/api/users/:id" },
  input: z.object({ id }),
  output: erasure,
  timeoutMs: 90_000,
});

export const listErasures = operation({
  owner: "identity",
  name: "list-erasures",
  summary: "List the school's erasures or, for a guardian, their own",
  roles: ["admin", "guardian"],
  route: { method: "GET", path: "/api/erasures" },
  input: z.object(paging),
  output: pageOf(erasure),
});

export const exportUser = streamOperation({
  owner: "identity",
  name: "export-user",
  summary: "Download everything that the school holds about a pupil, as JSON",
  roles: ["admin", "guardian"],
  route: { method: "GET", path: "/api/users/:id/export" },
  produces: "file",
  input: z.object({ id }),
  output: fileChunk,
});

export const listTombstones = operation({
  owner: "identity",
  name: "list-tombstones",
  summary: "List everyone ever erased, and enrol the asking service as one that every erasure must reach",
  roles: ["service"],
  input: z.object({ holder: z.string() }),
  output: z.object({ items: z.array(z.object({ school: id, userId: id })) }),
});

/** The name is absent for the operator, and once its owner has been erased. */
const named = z.object({ id: z.string(), name: z.string().optional() });

export const listAudit = operation({
  owner: "identity",
  name: "list-audit",
  summary: "Read the audit log, latest first",
  roles: ["admin"],
  route: { method: "GET", path: "/api/audit" },
  input: z.object({ userId: id.optional(), action: z.string().max(100).optional(), ...paging }),
  output: pageOf(
    z.object({
      id,
      at: timestamp,
      action: z.string(),
      actor: named.optional(),
      subject: named.optional(),
      resourceId: z.string().optional(),
      count: z.int().optional(),
    }),
  ),
});
