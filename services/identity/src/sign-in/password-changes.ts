import { QifaError } from "#contracts";
import { changePassword } from "#contracts/identity";
import { issueCodes, resetPassword } from "#contracts/people";
import { resetAdmin } from "#contracts/schools";
import { actOf, logAct, writeAudit } from "../audit/audit.ts";
import { announceAccess, type Identity } from "../identity.ts";
import { pupilsInReach, userInReach } from "../people/care.ts";
import { usernameKey } from "../people/usernames.ts";
import { refusal } from "../refusals.ts";
import type { StoredUser } from "../store.ts";
import { activeUser } from "./credentials.ts";
import { hashPassword, passwordMatches } from "./passwords.ts";
import { issueCode } from "./secrets.ts";
import { signedOut } from "./sessions.ts";
import { accountKey, throttled } from "./throttle.ts";

export function servePasswordChanges(identity: Identity): void {
  async function endSignIns({ school, _id }: StoredUser, exceptDigest = "") {
    await identity.credentials.deleteMany({
      school,
      userId: _id,
      kind: { $ne: "card" },
      digest: { $ne: exceptDigest },
    });
    await announceAccess(identity, school, _id);
  }

  async function reset(user: StoredUser) {
    const { code, stored } = issueCode(user._id);
    await identity.users.updateOne({ _id: user._id }, { $set: { code: stored }, $unset: { passwordHash: true } });
    await identity.failures.deleteMany({ account: accountKey(user.school, user.usernameKey) });
    await endSignIns(user);
    return { code };
  }

  identity.serve(changePassword, async ({ current = "", password }, context) => {
    const { credentialDigest = "", address = "" } = context;
    const user = await activeUser(identity, context.user.userId);
    if (!user) throw signedOut();
    // Whoever finds a card must not be able to turn it into a password that outlives it.
    const cameByCode = await identity.credentials.findOne({ digest: credentialDigest, via: "code" });
    if (!cameByCode || user.passwordHash) {
      const attempt = { account: accountKey(user.school, user.usernameKey), address };
      const known = await throttled(identity, attempt, () => passwordMatches(current, user.passwordHash));
      if (!known) throw refusal("wrongPassword", context);
    }
    await identity.users.updateOne({ _id: user._id }, { $set: { passwordHash: await hashPassword(password) } });
    await endSignIns(user, credentialDigest);
    return {};
  });

  identity.serve(resetPassword, async ({ id }, context) => {
    const user = await userInReach(identity, context, resetPassword, id);
    await logAct(identity, context, "password.reset", { subjectId: id });
    return reset(user);
  });

  identity.serve(issueCodes, async ({ pupilIds }, context) => {
    const _id = { $in: await pupilsInReach(identity, context, issueCodes, pupilIds) };
    const pupils = await identity.users
      .find({ _id, passwordHash: { $exists: false } })
      .sort({ usernameKey: 1 })
      .toArray();
    await writeAudit(
      identity,
      pupils.map(({ _id: subjectId }) => actOf(context, "password.reset", { subjectId })),
    );
    return { items: await Promise.all(pupils.map(async (pupil) => ({ ...pupil, ...(await reset(pupil)) }))) };
  });

  identity.serve(resetAdmin, async ({ id: school, username }) => {
    const admin = await identity.users.findOne({ school, usernameKey: usernameKey(username), roles: "admin" });
    if (!admin) throw new QifaError("not_found", "That school has no such admin.");
    await writeAudit(identity, [{ school, action: "password.reset", actorId: "operator", subjectId: admin._id }]);
    return reset(admin);
  });
}
