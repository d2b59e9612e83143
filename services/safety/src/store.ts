import type { Language } from "#contracts";
import type { Incident, IncidentAction, WebhookKind } from "#contracts/incidents";
import type { RaisedLevel } from "#contracts/safety";
import type { Kit, Migration } from "#service-kit";
import type { Settings } from "./config.ts";

/** All that leaves the building about an incident: nothing names the pupil or quotes them. */
export interface Alert {
  id: string;
  event: "opened" | "raised" | "passed-on" | "test";
  at: Date;
  incident?: { id: string; level: RaisedLevel; step: number };
}

export interface StoredIncident extends Pick<Incident, "source" | "level" | "status" | "concerns" | "guardianNotice"> {
  _id: string;
  school: string;
  userId: string;
  conversationId?: string;
  /** What later signals join it by. Only one incident of a thread is not closed. */
  thread: string;
  liveThread?: string;
  /** The signals taken in, so that one handled twice counts once. */
  signals: string[];
  turns: number[];
  /** Urgent words and the name are copied here because a record of harm outlasts the erasure of all else. */
  pupilName?: string;
  excerpts: string[];
  /** How often it has been passed on, and so whose turn it is. */
  step: number;
  /** When it is next passed on. Only an open incident has one. */
  dueAt?: Date;
  history: { action: IncidentAction; at: Date; byId?: string; note?: string }[];
  /** Alerts not yet queued for the webhooks, written together with the change that they announce. */
  alerts: Alert[];
  createdAt: Date;
}

export interface StoredWebhook {
  _id: string;
  school: string;
  kind: WebhookKind;
  url: string;
  secret?: string;
  language: Language;
  deliveredAt?: Date;
  problem?: string;
}

export interface Delivery {
  _id: string;
  school: string;
  webhookId: string;
  alert: Alert;
  attempts: number;
  dueAt: Date;
}

const WEEK_SECONDS = 7 * 24 * 3_600;

export const migrations: Migration[] = [
  (db) =>
    Promise.all([
      db
        .collection("incidents")
        .createIndexes([
          { key: { liveThread: 1 }, unique: true, sparse: true },
          { key: { thread: 1 } },
          { key: { school: 1, _id: -1 } },
          { key: { school: 1, status: 1, _id: -1 } },
          { key: { userId: 1 } },
          { key: { dueAt: 1 }, sparse: true },
          { key: { "alerts.at": 1 }, sparse: true },
        ]),
      db
        .collection("cautions")
        .createIndexes([{ key: { userId: 1 } }, { key: { at: 1 }, expireAfterSeconds: WEEK_SECONDS }]),
      db.collection("deliveries").createIndex({ dueAt: 1 }),
    ]),
];

export const openStore = (kit: Kit<Settings>) => ({
  kit,
  incidents: kit.db.collection<StoredIncident>("incidents"),
  /** Each pupil's cautions of the last week. */
  cautions: kit.db.collection<{ _id: string; userId: string; at: Date }>("cautions"),
  webhooks: kit.db.collection<StoredWebhook>("webhooks"),
  deliveries: kit.db.collection<Delivery>("deliveries"),
});
export type Store = ReturnType<typeof openStore>;
