import { QifaError } from "#contracts";
import { createSchool } from "#contracts/identity";
import { getSchool, listSchools, type School, updateSchool } from "#contracts/schools";
import { newId } from "#service-kit";
import { logAct, writeAudit } from "../audit/audit.ts";
import type { Identity } from "../identity.ts";
import { newUser } from "../people/accounts.ts";
import { ifDuplicate } from "../refusals.ts";
import { hashPassword } from "../sign-in/passwords.ts";
import type { Store, StoredSchool } from "../store.ts";

const DEFAULTS = { timeZone: "Asia/Shanghai", retentionDays: 365 };

export async function requireSchool(store: Store, id: string): Promise<StoredSchool> {
  const school = await store.schools.findOne({ _id: id });
  if (!school) throw new QifaError("not_found", "There is no such school.");
  return school;
}

const present = ({ _id, slug, name, timeZone, retentionDays, createdAt }: StoredSchool): School => ({
  id: _id,
  slug,
  name,
  timeZone,
  retentionDays,
  createdAt: createdAt.toISOString(),
});

export function serveSchools(identity: Identity): void {
  identity.serve(createSchool, async ({ slug, name, admin: { username, password } }, context) => {
    const school = { _id: newId(), slug: slug.toLowerCase(), name, ...DEFAULTS, createdAt: new Date() };
    const admin = { ...newUser(school._id, username, username, "admin"), passwordHash: await hashPassword(password) };
    await identity
      .atomically(async (session) => {
        await identity.schools.insertOne(school, { session });
        await identity.users.insertOne(admin, { session });
      })
      .catch(ifDuplicate("schoolCodeTaken", context));
    await writeAudit(identity, [{ school: school._id, action: "school.create", actorId: "operator" }]);
    return { id: school._id };
  });

  identity.serve(listSchools, async () => ({
    items: await identity.schools.find().sort({ slug: 1 }).map(present).toArray(),
    nextCursor: null,
  }));

  identity.serve(getSchool, async (_, { school }) => present(await requireSchool(identity, school)));

  identity.serve(updateSchool, async (changes, context) => {
    await identity.schools.updateOne({ _id: context.school }, { $set: changes });
    await logAct(identity, context, "school.update");
    return present(await requireSchool(identity, context.school));
  });
}
