import { randomUUID } from "node:crypto";
import { createKey } from "#contracts/identity";
import { EVERYONE, MEMBERS, type Table } from "../row.ts";

const password = "long enough";

export default {
  "POST /api/sessions": {
    allowed: EVERYONE,
    input: () => ({ school: "none", username: randomUUID(), password }),
    status: 401,
  },
  "POST /api/sessions/link": { allowed: EVERYONE, input: () => ({ token: "unknown" }), status: 401 },
  "DELETE /api/sessions/current": { allowed: EVERYONE },
  "GET /api/me": { allowed: MEMBERS },
  "PUT /api/me/password": { allowed: MEMBERS, input: () => ({ current: "wrong", password }), status: 400 },
  "POST /api/sign-in-links": { allowed: ["admin"], input: ({ pupil }) => ({ userId: pupil.id }) },

  "POST /api/keys": { allowed: ["admin", "researcher"], input: () => ({ name: "key", kind: "personal" }) },
  "GET /api/keys": { allowed: ["admin", "researcher"] },
  "DELETE /api/keys/:id": { allowed: ["admin"], input: ({ admin }) => admin.call(createKey, { name: "HOME key" }) },

  "POST /api/schools": {
    allowed: ["operator"],
    input: () => ({ slug: randomUUID(), name: "新学校", admin: { username: "admin", password } }),
  },
  "GET /api/schools": { allowed: ["operator"] },
  "POST /api/schools/:id/admin-reset": {
    allowed: ["operator"],
    input: async ({ school }) => ({ id: school.id, username: (await school.add("admin")).username }),
  },
  "GET /api/school": { allowed: ["admin"] },
  "PATCH /api/school": { allowed: ["admin"], input: () => ({ retentionDays: 400 }) },
  "GET /api/school/safeguarding": { allowed: ["admin", "safeguarding"] },
  "PUT /api/school/safeguarding": { allowed: ["admin"], input: ({ safeguarding }) => ({ userIds: [safeguarding.id] }) },
  "GET /api/school/directory": { allowed: ["admin"] },
  "PUT /api/school/directory": { allowed: ["admin"], input: () => ({ directory: null }) },
} satisfies Table;
