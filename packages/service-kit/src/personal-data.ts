import type { Db } from "mongodb";
import { personErased } from "#contracts/events";
import { erasePersonalData, expirePersonalData, exportPersonalData } from "#contracts/lifecycle";
import { listTombstones } from "#contracts/privacy";
import { type Context, createContext } from "./bus/context.ts";
import { announcement, type Events } from "./bus/events.ts";
import type { Server } from "./bus/server.ts";
import type { Bus } from "./bus/wire.ts";

const RETRY_MS = 500;
const CATCH_UP_MS = 10 * 60_000;

export interface PersonalData {
  /** Returns how much it removed, by kind. It runs several times for one user. */
  erase(userId: string, context: Context): Promise<Record<string, number>>;
  export(userId: string, context: Context): Promise<Record<string, unknown>>;
  /** Removes what was last touched before the school's retention period. */
  expire?(before: Date, context: Context): Promise<unknown>;
}

/** Resolves after one try at catching up with the erasures that this service has missed. */
export async function keepPersonalData(bus: Bus, db: Db, kit: Server & Events, handlers: PersonalData): Promise<void> {
  const { service, tombstones, work } = bus;
  const within = (school?: string) => createContext(bus, { caller: { kind: "service", school } });
  // Kept beside the data, so that restoring an older database also forgets that it was erased.
  const receipts = db.collection<{ _id: string; counts: Record<string, number> }>("erased");

  const remember = (school: string, userId: string) => tombstones.add(userId, () => erase(school, userId));

  async function erase(school: string, userId: string) {
    remember(school, userId);
    const counts = Object.entries(await handlers.erase(userId, within(school)));
    const $max = Object.fromEntries(counts.map(([kind, count]) => [`counts.${kind}`, count]));
    const receipt = await receipts.findOneAndUpdate(
      { _id: userId },
      { $max },
      { upsert: true, returnDocument: "after" },
    );
    return receipt?.counts ?? {};
  }

  kit.watch(personErased, {}, ({ school, key }) => remember(school, key));
  kit.serve(erasePersonalData(service), async ({ userId }, { school }) => {
    await kit.publish(announcement(personErased, { school, key: userId }, {}));
    return erase(school, userId);
  });
  kit.serve(exportPersonalData(service), ({ userId }, context) => handlers.export(userId, context));
  kit.serve(expirePersonalData(service), async ({ before }, context) => {
    await handlers.expire?.(new Date(before), context);
    return {};
  });

  let nextCatchUp = 0;
  async function catchUp() {
    if (Date.now() < nextCatchUp) return;
    // Identity may simply not have started yet.
    const answer = await within()
      .call(listTombstones, { holder: service })
      .catch(() => undefined);
    if (!answer) return;
    const done = new Set(await receipts.distinct("_id"));
    for (const { school, userId } of answer.items) remember(school, userId);
    for (const { school, userId } of answer.items) if (!done.has(userId)) await erase(school, userId);
    nextCatchUp = Date.now() + CATCH_UP_MS;
  }
  work.every("catching up with erasures", RETRY_MS, catchUp);
  await work.start("catching up with erasures", catchUp);
}
