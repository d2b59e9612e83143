import type { Alert, Delivery, Store } from "../store.ts";
import { SEND_TIMEOUT_MS, send } from "./send.ts";

/** A delivery whose sender died is due again after this long. */
const CLAIM_MS = 2 * SEND_TIMEOUT_MS;
const LONGEST_PAUSE_MS = 5 * 60_000;
const STARTED_PER_SWEEP = 20;

export async function queue(store: Store, { _id: webhookId, school }: { _id: string; school: string }, alert: Alert) {
  const delivery = { school, webhookId, alert, attempts: 0, dueAt: alert.at };
  await store.deliveries.updateOne({ _id: `${alert.id}:${webhookId}` }, { $setOnInsert: delivery }, { upsert: true });
}

/** Queues the incidents' new alerts, and starts on the deliveries that are due. Each is sent at least once. */
export async function deliverAlerts(store: Store, now: Date): Promise<void> {
  for await (const { _id, school, alerts } of store.incidents.find({ "alerts.at": { $lte: now } })) {
    for await (const webhook of store.webhooks.find({ school })) {
      for (const alert of alerts) await queue(store, webhook, alert);
    }
    await store.incidents.updateOne({ _id }, { $pull: { alerts: { id: { $in: alerts.map(({ id }) => id) } } } });
  }

  for (let started = 0; started < STARTED_PER_SWEEP; started++) {
    const delivery = await store.deliveries.findOneAndUpdate(
      { dueAt: { $lte: now } },
      { $set: { dueAt: new Date(now.getTime() + CLAIM_MS) } },
      // First tries go first, so that one school's dead receiver does not hold up another's alert.
      { sort: { attempts: 1, dueAt: 1 } },
    );
    if (!delivery) return;
    store.kit.inBackground("sending an alert", () => attempt(store, delivery));
  }
}

async function attempt(store: Store, { _id, webhookId, alert, attempts }: Delivery): Promise<void> {
  const webhook = await store.webhooks.findOne({ _id: webhookId });
  const problem = webhook && (await send(store, webhook, alert));
  if (problem) {
    const dueAt = new Date(Date.now() + Math.min(1_000 * 2 ** attempts, LONGEST_PAUSE_MS));
    await store.deliveries.updateOne({ _id }, { $set: { dueAt }, $inc: { attempts: 1 } });
    await store.webhooks.updateOne({ _id: webhookId }, { $set: { problem } });
    return;
  }
  await store.deliveries.deleteOne({ _id });
  await store.webhooks.updateOne({ _id: webhookId }, { $set: { deliveredAt: new Date() }, $unset: { problem: "" } });
}
