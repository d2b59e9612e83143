import { incidentChanged } from "#contracts/events";
import { announcement, type Context, eachChange } from "#service-kit";
import type { Store, StoredIncident } from "../store.ts";
import { admitStaff } from "./access.ts";

export const announceChange = ({ kit }: Store, { school, _id }: Pick<StoredIncident, "school" | "_id">) =>
  kit.publish(announcement(incidentChanged, { school, key: _id }, {}));

export async function* followChanges(store: Store, context: Context, signal: AbortSignal) {
  const { school } = context;
  for await (const _ of eachChange(store.kit, incidentChanged, school, signal)) {
    await admitStaff(context);
    const open = await store.incidents.countDocuments({ school, status: "open" });
    yield { event: "incidents" as const, data: { open } };
  }
}
