import { escapeRegExp } from "es-toolkit";
import { pupilsInCare } from "#contracts/identity";
import { findPeople, getUser, listChildren, listUsers } from "#contracts/people";
import { toPage } from "#service-kit";
import type { Identity } from "../identity.ts";
import { callersReach, noSuchPerson, reachOf, seesWholeSchool } from "./care.ts";
import { namesOf, peopleWhere } from "./person.ts";
import { usernameKey } from "./usernames.ts";

export function serveLookUps(identity: Identity): void {
  identity.serve(pupilsInCare, async ({ userId }, { school }) => {
    const roles = (await identity.users.findOne({ school, _id: userId, disabled: { $ne: true } }))?.roles ?? [];
    if (seesWholeSchool(roles)) return { wholeSchool: true, pupilIds: [] };
    const reach = await reachOf(identity, school, userId, roles);
    return { wholeSchool: false, pupilIds: await identity.users.distinct("_id", reach) };
  });

  // The driver leaves out a condition that is undefined.
  identity.serve(findPeople, async ({ ids, role, classIds, name, guardiansOf, researchConsent }, { school }) => ({
    items: await peopleWhere(identity, school, {
      _id: ids && { $in: ids },
      classId: classIds && { $in: classIds },
      roles: role,
      name,
      childIds: guardiansOf,
      "consent.research.given": researchConsent,
    }),
  }));

  identity.serve(listUsers, async ({ role, classId, search, cursor, limit }, context) => {
    const pattern = search?.trim() && { $regex: escapeRegExp(search.trim().replaceAll("\0", "")), $options: "i" };
    const conditions = [
      await callersReach(identity, context, listUsers),
      { roles: role && { $in: role }, classId, usernameKey: cursor ? { $gt: cursor } : undefined },
      pattern ? { $or: [{ name: pattern }, { username: pattern }] } : {},
    ];
    const people = await peopleWhere(identity, context.school, { $and: conditions }, { limit: limit + 1 });
    return toPage(people, limit, ({ username }) => usernameKey(username));
  });

  identity.serve(listChildren, async (_, context) => ({
    items: await peopleWhere(identity, context.school, await callersReach(identity, context, listChildren)),
    nextCursor: null,
  }));

  identity.serve(getUser, async ({ id }, context) => {
    const reach = await callersReach(identity, context, getUser);
    const [person] = await peopleWhere(identity, context.school, { ...reach, _id: id });
    if (!person) throw noSuchPerson();
    const names = await namesOf(identity, context.school, person.childIds);
    return { ...person, children: [...names].map(([id, name]) => ({ id, name })) };
  });
}
