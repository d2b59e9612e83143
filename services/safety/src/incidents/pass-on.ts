import type { Store } from "../store.ts";
import { announceChange } from "./live.ts";
import { alertOf, dueAfter } from "./report.ts";

/** Hands each incident that nobody has acknowledged in time to the next person on the list. */
export async function passOnOverdue(store: Store, at: Date): Promise<void> {
  for await (const incident of store.incidents.find({ dueAt: { $lte: at } })) {
    const { _id, level, dueAt } = incident;
    const step = incident.step + 1;
    // Weeks of being passed round would bury the history, so only the first rounds are written in it.
    const history = step <= 20 ? { history: { action: "passed-on" as const, at } } : {};
    await store.incidents.updateOne(
      { _id, dueAt },
      {
        $set: { step, dueAt: dueAfter(store, level, at) },
        $push: { ...history, alerts: alertOf("passed-on", at, { id: _id, level, step }) },
      },
    );
    await announceChange(store, incident);
  }
}
