import type { Filter, UpdateFilter } from "mongodb";
import { QifaError } from "#contracts";
import { recordAudit } from "#contracts/identity";
import type { IncidentAction } from "#contracts/incidents";
import type { Context } from "#service-kit";
import type { Store, StoredIncident } from "../store.ts";
import { admitStaff, findIncident } from "./access.ts";
import { announceChange } from "./live.ts";

interface Effect {
  verb: string;
  /** Where this does not hold, somebody has done it already. */
  when?: Filter<StoredIncident>;
  change?: UpdateFilter<StoredIncident>;
  leadOnly?: true;
}

const EFFECTS = {
  acknowledged: {
    verb: "acknowledge",
    when: { status: "open" },
    change: { $set: { status: "acknowledged" }, $unset: { dueAt: "" } },
  },
  noted: { verb: "note" },
  closed: { verb: "close", change: { $set: { status: "closed" }, $unset: { dueAt: "", liveThread: "" } } },
  "guardian-shown": { verb: "tell-guardian", leadOnly: true, change: { $set: { guardianNotice: "shown" } } },
  "guardian-withheld": { verb: "withhold", leadOnly: true, change: { $set: { guardianNotice: "withheld" } } },
} satisfies Partial<Record<IncidentAction, Effect>>;

export async function act(
  store: Store,
  action: keyof typeof EFFECTS,
  { id, note }: { id: string; note?: string },
  context: Context,
) {
  const { verb, when, change, leadOnly }: Effect = EFFECTS[action];
  const incident = await findIncident(store, id, context);
  const [lead] = await admitStaff(context);
  const byId = context.user.userId;
  if (leadOnly && lead?.id !== byId)
    throw new QifaError("forbidden", "The safeguarding lead decides what guardians are told.");

  const entry = { action, at: new Date(), byId, ...(note && { note }) };
  const { matchedCount } = await store.incidents.updateOne(
    { _id: id, ...when },
    { ...change, $push: { history: entry } },
  );
  if (matchedCount === 0) return {};
  await announceChange(store, incident);
  return context.call(recordAudit, {
    actorId: byId,
    action: `incident.${verb}`,
    subjectId: incident.userId,
    resourceId: id,
  });
}
