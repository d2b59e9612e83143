import { randomInt } from "node:crypto";
import { inviteGuardians } from "#contracts/people";
import { logAct } from "../audit/audit.ts";
import { requireClass } from "../classes/classes.ts";
import type { Identity } from "../identity.ts";
import { issueCode } from "../sign-in/secrets.ts";
import { newUser } from "./accounts.ts";
import { peopleWhere } from "./person.ts";

const GUARDIAN = { zh: "家长", en: "Guardian" };

export function serveGuardians(identity: Identity): void {
  identity.serve(inviteGuardians, async ({ id }, context) => {
    const { school, language } = context;
    await requireClass(identity, school, id);
    const pupils = await peopleWhere(identity, school, { classId: id, disabled: { $ne: true } });
    const childIds = { $in: pupils.map((pupil) => pupil.id) };
    const guardians = await identity.users.find({ school, roles: "guardian", childIds }).toArray();

    // One guardian may have twins in the class, and has only one code.
    const codes = new Map<string, ReturnType<typeof issueCode>>();
    const items = [];
    for (const pupil of pupils) {
      const known = guardians.filter((guardian) => guardian.childIds?.includes(pupil.id));
      if (known.some(({ code, roles }) => !code || roles.length > 1)) continue;
      // The account outlives an erased child, so neither its name nor its username comes from theirs.
      const guardian = known[0] ?? {
        ...newUser(school, `jz${randomInt(1e9, 1e10)}`, GUARDIAN[language], "guardian"),
        childIds: [pupil.id],
      };
      const issued = codes.get(guardian._id) ?? issueCode(guardian._id);
      codes.set(guardian._id, issued);
      if (known[0]) await identity.users.updateOne({ _id: guardian._id }, { $set: { code: issued.stored } });
      else await identity.users.insertOne({ ...guardian, code: issued.stored });
      items.push({ pupilName: pupil.name, username: guardian.username, code: issued.code });
    }
    await logAct(identity, context, "guardians.invite", { resourceId: id, count: items.length });
    return { items };
  });
}
