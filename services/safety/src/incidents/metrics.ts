import { gauge } from "#service-kit";
import type { Store } from "../store.ts";

const waiting = gauge("qifa_incident_waiting_seconds", "The age of the oldest unacknowledged incident, or 0", [
  "level",
]);

export const measureIncidents = ({ incidents }: Store) =>
  waiting(() =>
    Promise.all(
      (["caution", "escalate"] as const).map(async (level) => {
        const open = { dueAt: { $exists: true }, level };
        const oldest = await incidents.findOne(open, { sort: { createdAt: 1 }, projection: { createdAt: 1 } });
        return [{ level }, oldest ? (Date.now() - oldest.createdAt.getTime()) / 1000 : 0];
      }),
    ),
  );
