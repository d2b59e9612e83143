import type { ServiceName } from "#contracts";
import { erasePersonalData } from "#contracts/lifecycle";
import { type Erasure, eraseUser, listErasures, listTombstones } from "#contracts/privacy";
import { toPage } from "#service-kit";
import { logAct } from "../audit/audit.ts";
import { announceAccess, type Identity } from "../identity.ts";
import { noSuchPerson, userInReach } from "../people/care.ts";
import { refusal } from "../refusals.ts";
import type { StoredTombstone } from "../store.ts";
import { eraseOwnRecords, exportOwnRecords } from "./own-records.ts";

const RETRY_MS = 2_000;
/** A write that was in flight, such as a summary waiting for the model, may land after the first pass. */
const LATER_PASSES_MS = [2_000, 30_000, 15 * 60_000];

export async function holdersOf(identity: Identity): Promise<ServiceName[]> {
  return identity.holders.distinct("_id");
}

/** Asks each service to erase, and notes when to ask again. */
async function runPass(identity: Identity, { _id, school, passes, waitingFor: missed }: StoredTombstone) {
  const asked = missed.length > 0 ? missed : await holdersOf(identity);
  const answers = await Promise.allSettled(
    asked.map(async (service) => {
      const counts = await identity.asService(school).call(erasePersonalData(service), { userId: _id });
      await identity.tombstones.updateOne({ _id }, { $set: { [`counts.${service}`]: counts } });
    }),
  );
  const waitingFor = asked.filter((_, index) => answers[index]?.status === "rejected");
  const pauseMs = waitingFor.length > 0 ? RETRY_MS : LATER_PASSES_MS[passes];
  const $set = { waitingFor, passes: waitingFor.length > 0 ? passes : passes + 1 };
  const change = pauseMs
    ? { $set: { ...$set, nextPassAt: new Date(Date.now() + pauseMs) } }
    : { $set, $unset: { nextPassAt: true as const } };
  return identity.tombstones.findOneAndUpdate({ _id }, change, { returnDocument: "after" });
}

/** The tombstone comes first: from then on the erasure finishes, whatever crashes. */
export async function erase(identity: Identity, school: string, userId: string, requestedBy?: string) {
  const waitingFor = await holdersOf(identity);
  const nextPassAt = new Date(Date.now() + RETRY_MS);
  const fresh = { school, requestedAt: new Date(), requestedBy, waitingFor, counts: {}, passes: 0, nextPassAt };
  await identity.tombstones.updateOne({ _id: userId }, { $setOnInsert: fresh }, { upsert: true });
  // Signed out before anything else goes, so that they cannot write more.
  await identity.users.updateOne({ _id: userId }, { $set: { disabled: true } });
  await announceAccess(identity, school, userId);
  const tombstone = await runPass(identity, { _id: userId, ...fresh });
  if (!tombstone) throw noSuchPerson();
  return tombstone;
}

const present = ({ _id, requestedAt, waitingFor, counts }: StoredTombstone): Erasure => ({
  id: _id,
  requestedAt: requestedAt.toISOString(),
  status: waitingFor.length > 0 ? "pending" : "done",
  waitingFor,
  counts: Object.entries(counts).flatMap(([service, kinds]) =>
    Object.entries(kinds).map(([kind, count]) => ({ service, kind, count })),
  ),
});

export async function startErasure(identity: Identity): Promise<void> {
  const { tombstones } = identity;

  identity.serve(listTombstones, async ({ holder }) => {
    await identity.holders.updateOne({ _id: holder as ServiceName }, { $set: {} }, { upsert: true });
    const all = await tombstones.find({}, { projection: { school: 1 } }).toArray();
    return { items: all.map(({ _id, school }) => ({ school, userId: _id })) };
  });

  await identity.personalData({
    erase: (userId, { school }) => eraseOwnRecords(identity, school, userId),
    export: (userId, { school }) => exportOwnRecords(identity, school, userId),
  });

  identity.every("finishing erasures", RETRY_MS / 2, async () => {
    for await (const due of tombstones.find({ nextPassAt: { $lte: new Date() } })) await runPass(identity, due);
  });

  identity.serve(eraseUser, async ({ id }, context) => {
    if (id === context.user.userId) throw refusal("ownAccount", context);
    await userInReach(identity, context, eraseUser, id);
    await logAct(identity, context, "user.erase");
    return present(await erase(identity, context.school, id, context.user.userId));
  });

  identity.serve(listErasures, async ({ cursor, limit }, { school, user }) => {
    const requestedBy = user.roles.includes("admin") ? undefined : user.userId;
    const skip = Math.max(0, Number.parseInt(cursor ?? "", 10) || 0);
    const rows = await tombstones
      .find({ school, requestedBy }, { sort: { requestedAt: -1 }, skip, limit: limit + 1 })
      .toArray();
    return toPage(rows.map(present), limit, () => String(skip + limit));
  });
}
