import { EventEmitter, once } from "node:events";
import { incidentChanged } from "#contracts/events";
import { announcement, type Context } from "#service-kit";
import type { Store, StoredIncident } from "../store.ts";
import { admitStaff } from "./access.ts";

export const announceChange = ({ kit }: Store, { school, _id }: Pick<StoredIncident, "school" | "_id">) =>
  kit.publish(announcement(incidentChanged, { school, key: _id }, {}));

/** A live event can be lost, so the console is also brought up to date this often. */
const REFRESH_MS = 20_000;

export async function* followChanges(store: Store, context: Context, signal: AbortSignal) {
  const { school } = context;
  const changes = new EventEmitter();
  const wake = () => changes.emit("change");
  const stopWatching = store.kit.watch(incidentChanged, { school }, wake);
  const timer = setInterval(wake, REFRESH_MS);
  let isStopping = false;
  const forget = store.kit.onStopping(() => {
    isStopping = true;
    wake();
  });
  try {
    while (!signal.aborted && !isStopping) {
      // Listening starts before counting, so that no change falls between the two.
      const changed = once(changes, "change", { signal }).catch(() => {});
      await admitStaff(context);
      const open = await store.incidents.countDocuments({ school, status: "open" });
      yield { event: "incidents" as const, data: { open } };
      await changed;
    }
  } finally {
    stopWatching();
    clearInterval(timer);
    forget();
  }
}
