import { expirePersonalData } from "#contracts/lifecycle";
import { writeAudit } from "../audit/audit.ts";
import type { Identity } from "../identity.ts";
import { DAY_MS, type StoredSchool } from "../store.ts";
import { erase, holdersOf } from "./erasure.ts";
import { erasureDate } from "./erasure-date.ts";

async function retain(identity: Identity, { _id: school, retentionDays }: StoredSchool): Promise<void> {
  const candidates = { school, $or: [{ leftAt: { $exists: true } }, { consentWithdrawnAt: { $exists: true } }] };
  for (const user of await identity.users.find(candidates).toArray()) {
    const due = erasureDate(user, retentionDays);
    if (!due || due > new Date()) continue;
    await writeAudit(identity, [{ school, action: "user.erase", actorId: "service" }]);
    await erase(identity, school, user._id);
  }
  const before = new Date(Date.now() - retentionDays * DAY_MS).toISOString();
  for (const service of await holdersOf(identity)) {
    await identity
      .asService(school)
      .call(expirePersonalData(service), { before })
      .catch((err: unknown) => identity.log.warn({ err, school, service }, "retention waits for the next sweep"));
  }
}

export function enforceRetention(identity: Identity): void {
  identity.every("enforcing retention", identity.settings.QIFA_RETENTION_SWEEP_SECONDS * 1000, async () => {
    for (const school of await identity.schools.find().toArray()) await retain(identity, school);
  });
}
