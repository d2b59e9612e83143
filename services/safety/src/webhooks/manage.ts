import { QifaError } from "#contracts";
import { recordAudit } from "#contracts/identity";
import type { addWebhook, listWebhooks, removeWebhook } from "#contracts/incidents";
import { type Handler, newId } from "#service-kit";
import { alertOf } from "../incidents/report.ts";
import type { Store } from "../store.ts";
import { queue } from "./deliver.ts";
import { isAllowed } from "./send.ts";

const MAX_WEBHOOKS = 20;

export const add =
  (store: Store): Handler<typeof addWebhook> =>
  async (input, context) => {
    const { school, userId } = context.user;
    if (!isAllowed(store, input.url)) {
      throw new QifaError(
        "invalid_input",
        "url: its origin must be in the operator's QIFA_WEBHOOK_ORIGINS, with no user or password.",
      );
    }
    if (!input.secret && input.kind !== "wecom")
      throw new QifaError("invalid_input", "secret: alerts are signed, so it is needed.");
    if ((await store.webhooks.countDocuments({ school })) >= MAX_WEBHOOKS) {
      throw new QifaError("conflict", `A school has at most ${MAX_WEBHOOKS} webhooks.`);
    }
    const webhook = { ...input, _id: newId(), school };
    await context.call(recordAudit, { actorId: userId, action: "webhook.add", resourceId: webhook._id });
    await store.webhooks.insertOne(webhook);
    await queue(store, webhook, alertOf("test", new Date()));
    return { id: webhook._id };
  };

export const list =
  (store: Store): Handler<typeof listWebhooks> =>
  async (_, { school }) => {
    const webhooks = await store.webhooks.find({ school }).toArray();
    // A robot's address holds its key, so only the origin is ever shown again.
    const items = webhooks.map(async ({ _id, kind, url, deliveredAt, problem }) => ({
      ...{ id: _id, kind, problem, origin: new URL(url).origin, deliveredAt: deliveredAt?.toISOString() },
      waiting: await store.deliveries.countDocuments({ webhookId: _id }),
    }));
    return {
      items: await Promise.all(items),
      nextCursor: null,
      allowedOrigins: store.kit.settings.QIFA_WEBHOOK_ORIGINS,
    };
  };

export const remove =
  (store: Store): Handler<typeof removeWebhook> =>
  async ({ id }, context) => {
    const { school, userId } = context.user;
    const { deletedCount } = await store.webhooks.deleteOne({ _id: id, school });
    if (deletedCount === 0) throw new QifaError("not_found", "There is no such webhook.");
    return context.call(recordAudit, { actorId: userId, action: "webhook.remove", resourceId: id });
  };
