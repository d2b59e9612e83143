import { difference } from "es-toolkit";
import { researchConsentChanged } from "#contracts/events";
import { recordConsent } from "#contracts/privacy";
import { announcement } from "#service-kit";
import { actOf, writeAudit } from "../audit/audit.ts";
import { announceAccess, type Identity } from "../identity.ts";
import { pupilsInReach } from "../people/care.ts";
import type { StoredConsent } from "../store.ts";

export function serveConsent(identity: Identity): void {
  const { users } = identity;

  identity.serve(recordConsent, async ({ purpose, given, ...input }, context) => {
    const { school, user } = context;
    const named = await pupilsInReach(identity, context, recordConsent, input.pupilIds);
    const ownChildren = (await users.findOne({ _id: user.userId, roles: "guardian" }))?.childIds ?? [];
    const recordedBy = named.every((id) => ownChildren.includes(id)) ? "guardian" : "school";
    const field = `consent.${purpose}`;

    const refusal = { _id: { $in: named }, [`${field}.given`]: false, [`${field}.recordedBy`]: "guardian" };
    const refusedByGuardian = recordedBy === "school" ? await users.distinct("_id", refusal) : [];
    const pupilIds = difference(named, refusedByGuardian);
    const pupils = { _id: { $in: pupilIds } };

    // Withdrawing consent to the tutor means deletion, after a pause in which a slip can be undone.
    if (purpose === "tutor" && given) await users.updateMany(pupils, { $unset: { consentWithdrawnAt: true } });
    else if (purpose === "tutor") {
      await users.updateMany({ ...pupils, [`${field}.given`]: true }, { $set: { consentWithdrawnAt: new Date() } });
    }
    await users.updateMany(pupils, {
      $set: { [field]: { given, recordedBy, at: new Date() } satisfies StoredConsent },
    });

    await announceAccess(identity, school, pupilIds.length === 1 ? pupilIds[0] : undefined);
    const action = `${purpose}-consent.${given ? "give" : "withdraw"}`;
    await writeAudit(
      identity,
      pupilIds.map((subjectId) => actOf(context, action, { subjectId })),
    );
    if (purpose === "research")
      await identity.publish(announcement(researchConsentChanged, { school, key: school }, {}));
    return { recorded: pupilIds.length, refusedByGuardian };
  });
}
