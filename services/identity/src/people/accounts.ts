import { QifaError, type Role } from "#contracts";
import { createUser } from "#contracts/identity";
import { updateUser } from "#contracts/people";
import { newId } from "#service-kit";
import { logAct } from "../audit/audit.ts";
import { requireClass } from "../classes/classes.ts";
import { announceAccess, type Identity } from "../identity.ts";
import { ifDuplicate, refusal } from "../refusals.ts";
import { hashPassword } from "../sign-in/passwords.ts";
import { issueCode } from "../sign-in/secrets.ts";
import type { StoredConsent, StoredUser } from "../store.ts";
import { noSuchPerson, requireAll, userInReach } from "./care.ts";
import { peopleWhere } from "./person.ts";
import { usernameKey } from "./usernames.ts";

export const newUser = (school: string, username: string, name: string, role: Role): StoredUser => ({
  _id: newId(),
  school,
  username,
  usernameKey: usernameKey(username),
  name,
  roles: [role],
});

const agedToday = (years?: number) => (years === undefined ? undefined : { years, on: new Date() });

// On a new account, "false" means that no consent has come in yet. It is not a guardian's refusal.
const consentOnPaper = (given?: boolean): StoredConsent | undefined =>
  given ? { given, recordedBy: "school", at: new Date() } : undefined;

export function serveAccounts(identity: Identity): void {
  async function checkTies(school: string, roles: Role[], ties: { classId?: string | null; childIds?: string[] }) {
    if (ties.classId && !roles.includes("pupil")) throw new QifaError("invalid_input", "Only a pupil has a class.");
    if (ties.childIds?.length && !roles.includes("guardian")) {
      throw new QifaError("invalid_input", "Only a guardian has children.");
    }
    if (ties.classId) await requireClass(identity, school, ties.classId);
    if (ties.childIds) await requireAll(identity, ties.childIds, { school, roles: "pupil" }, "pupil");
  }

  identity.serve(createUser, async (input, context) => {
    const { username, password, name, role, age, classId, childIds } = input;
    await checkTies(context.school, [role], input);
    const user = newUser(context.school, username, name, role);
    const { code, stored } = issueCode(user._id);
    await identity.users
      .insertOne({
        ...user,
        ...(password ? { passwordHash: await hashPassword(password) } : { code: stored }),
        age: agedToday(age),
        consent: { tutor: consentOnPaper(input.guardianConsent), research: consentOnPaper(input.researchConsent) },
        classId,
        childIds,
      })
      .catch(ifDuplicate("usernameTaken", context));
    await logAct(identity, context, "user.create", { subjectId: user._id });
    return { id: user._id, code: password ? undefined : code };
  });

  identity.serve(updateUser, async ({ id, username, age, classId, ...changes }, context) => {
    const { school } = context;
    const user = await userInReach(identity, context, updateUser, id);
    const roles = [...new Set(changes.roles ?? user.roles)];
    // Teachers print pupils' cards and reset their passwords, so a pupil's account must open nothing more.
    if (changes.roles && [...roles, ...user.roles].includes("pupil") && roles.join() !== user.roles.join()) {
      throw refusal("pupilsOnlyRole", context);
    }
    if (id === context.user.userId && (changes.disabled || !roles.includes("admin"))) {
      throw refusal("ownAccount", context);
    }
    await checkTies(school, roles, { classId, childIds: changes.childIds });

    const renamed = username ? { username, usernameKey: usernameKey(username) } : {};
    await identity.users
      .updateOne(
        { _id: id },
        {
          $set: {
            ...changes,
            ...renamed,
            roles,
            // A pupil's username is their student number, and the next roster finds them by it.
            studentNumber: user.studentNumber && username,
            age: agedToday(age),
            classId: classId ?? undefined,
          },
          $unset: {
            ...(classId === null && { classId: true }),
            ...(changes.disabled === false && { leftAt: true }),
          },
        },
      )
      .catch(ifDuplicate("usernameTaken", context));
    if (!roles.includes("teacher")) await identity.classes.updateMany({ school }, { $pull: { teacherIds: id } });
    if (changes.disabled) await identity.credentials.deleteMany({ school, userId: id });
    await announceAccess(identity, school, id);
    await logAct(identity, context, changes.disabled ? "user.disable" : "user.update", { subjectId: id });

    const [person] = await peopleWhere(identity, school, { _id: id });
    if (!person) throw noSuchPerson();
    return person;
  });
}
