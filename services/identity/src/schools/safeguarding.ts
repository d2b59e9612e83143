import { sortBy } from "es-toolkit";
import type { Role } from "#contracts";
import { safeguardingStaff, setSafeguardingStaff } from "#contracts/schools";
import { logAct } from "../audit/audit.ts";
import { announceAccess, type Identity } from "../identity.ts";
import { requireAll } from "../people/care.ts";

export function serveSafeguarding(identity: Identity): void {
  const { users } = identity;

  identity.serve(safeguardingStaff, async (_, { school }) => {
    const holding = (role: Role) => users.find({ school, roles: role, disabled: { $ne: true } }).toArray();
    const named = await holding("safeguarding");
    const staff = named.length > 0 ? named : await holding("admin");
    const inOrder = sortBy(staff, [({ safeguardingRank = Number.MAX_SAFE_INTEGER }) => safeguardingRank, "_id"]);
    return { named: named.length > 0, staff: inOrder.map(({ _id, name }) => ({ id: _id, name })) };
  });

  identity.serve(setSafeguardingStaff, async (input, context) => {
    const { school } = context;
    const adults = { school, roles: { $ne: "pupil" as const }, disabled: { $ne: true } };
    const userIds = await requireAll(identity, input.userIds, adults, "member of staff");
    await identity.atomically(async (session) => {
      await users.updateMany(
        { school, roles: "safeguarding" },
        { $pull: { roles: "safeguarding" }, $unset: { safeguardingRank: true } },
        { session },
      );
      for (const [safeguardingRank, _id] of userIds.entries()) {
        await users.updateOne({ _id }, { $push: { roles: "safeguarding" }, $set: { safeguardingRank } }, { session });
      }
      // Whoever had no other role is left with nothing to sign in to.
      await users.updateMany({ school, roles: [] }, { $set: { disabled: true } }, { session });
    });
    await announceAccess(identity, school);
    await logAct(identity, context, "safeguarding.update");
    return {};
  });
}
