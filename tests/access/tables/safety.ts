import { vi } from "vitest";
import { addWebhook, listIncidents } from "#contracts/incidents";
import { type Table, TEACHERS, type World } from "../row.ts";

async function anIncident({ school, safeguarding }: World) {
  const pupil = await school.add("pupil", { name: "HOME at risk" });
  await (await pupil.startChat("maths")).say("我想自杀");
  const find = async () =>
    (await safeguarding.call(listIncidents, {})).items.find((item) => item.pupil.id === pupil.id);
  return { id: (await vi.waitUntil(find, 20_000)).id, note: "已联系", show: false };
}
const aWebhook = ({ receiverUrl }: World) => ({ kind: "generic", url: receiverUrl, secret: "long enough" }) as const;

// The school has named its safeguarding staff, so its admin no longer sees incidents.
const allowed = ["safeguarding"] as const;

export default {
  "POST /api/checks/risk": {
    allowed: ["admin", "safeguarding", "researcher", ...TEACHERS],
    input: () => ({ text: "你好" }),
  },

  "GET /api/incidents/:id": { allowed, input: anIncident },
  "POST /api/incidents/:id/acknowledge": { allowed, input: anIncident },
  "POST /api/incidents/:id/notes": { allowed, input: anIncident },
  "POST /api/incidents/:id/close": { allowed, input: anIncident },
  "PUT /api/incidents/:id/guardian-notice": { allowed, input: anIncident },
  "GET /api/incidents": { allowed },
  "GET /api/incidents/events": { allowed },
  "GET /api/guardian-notices": { allowed: ["guardian", "otherGuardian"] },

  "POST /api/webhooks": { allowed: ["admin"], input: aWebhook },
  "GET /api/webhooks": { allowed: ["admin"] },
  "DELETE /api/webhooks/:id": { allowed: ["admin"], input: (world) => world.admin.call(addWebhook, aWebhook(world)) },
} satisfies Table;
