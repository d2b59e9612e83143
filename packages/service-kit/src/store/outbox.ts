import type { AnyBulkWriteOperation, Collection, Db } from "mongodb";
import type { Announcement, Events } from "../bus/events.ts";
import type { Work } from "../work.ts";

const TIDY_MS = 500;
const RESEND_AFTER_MS = 3_000;

/** A document that carries its own unsent events, so that a change and its announcement are one atomic write. */
export interface WithOutbox {
  _id: string;
  outbox?: Announcement[];
}

/** Call it after the write, to publish without waiting for the sweep. */
export type SendOutbox = (documentId: string, announcements: Announcement[]) => void;

/** For the migration of a collection that has an outbox. */
export const outboxIndex = { key: { "outbox.at": 1 }, sparse: true } as const;

export function relayOutbox(db: Db, collectionName: string, events: Events, work: Work): SendOutbox {
  const collection: Collection<WithOutbox> = db.collection(collectionName);
  const sent: AnyBulkWriteOperation<WithOutbox>[] = [];

  async function publish(_id: string, announcements: Announcement[]) {
    for (const announcement of announcements) await events.publish(announcement);
    const ids = announcements.map(({ id }) => id);
    sent.push({ updateOne: { filter: { _id }, update: { $pull: { outbox: { id: { $in: ids } } } } } });
  }

  // Losing this write only repeats an event, so it is batched and does not wait for a majority.
  async function tidy() {
    if (sent.length > 0) await collection.bulkWrite(sent.splice(0), { ordered: false, writeConcern: { w: 1 } });
  }

  work.every("tidying the outbox", TIDY_MS, tidy);
  work.every("sweeping the outbox", RESEND_AFTER_MS, async () => {
    const overdue = { "outbox.at": { $lt: new Date(Date.now() - RESEND_AFTER_MS) } };
    for await (const { _id, outbox = [] } of collection.find(overdue, { projection: { outbox: 1 }, limit: 5_000 })) {
      await publish(_id, outbox);
    }
  });

  return (documentId, announcements) => void work.start("sending the outbox", () => publish(documentId, announcements));
}
