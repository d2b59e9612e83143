import { QifaError } from "#contracts";
import { authenticate, callerFor, signOut, whoAmI } from "#contracts/identity";
import { announceAccess, type Identity } from "../identity.ts";
import { noSuchPerson } from "../people/care.ts";
import { callerOf } from "../people/person.ts";
import { requireSchool } from "../schools/schools.ts";
import { activeUser, heldWith } from "./credentials.ts";
import { sameSecret } from "./secrets.ts";

export const signedOut = () => new QifaError("unauthenticated", "Please sign in again.");

export function serveSessions(identity: Identity): void {
  identity.serve(authenticate, async ({ token }) => {
    if (sameSecret(token, identity.settings.QIFA_OPERATOR_TOKEN)) return { kind: "operator" as const };
    const credential = await identity.credentials.findOne(heldWith(token, "session", "personal"));
    const user = credential && (await activeUser(identity, credential.userId));
    if (!user) throw signedOut();
    return callerOf(user);
  });

  identity.serve(callerFor, async ({ userId }, { school }) => {
    const user = await activeUser(identity, userId);
    if (user?.school !== school) throw noSuchPerson();
    return callerOf(user);
  });

  identity.serve(signOut, async (_, { credentialDigest = "" }) => {
    const session = await identity.credentials.findOneAndDelete({ digest: credentialDigest, kind: "session" });
    if (session) await announceAccess(identity, session.school, session.userId);
    return {};
  });

  identity.serve(whoAmI, async (_, context) => {
    const [user, school, session] = await Promise.all([
      activeUser(identity, context.user.userId),
      requireSchool(identity, context.school),
      identity.credentials.findOne({ digest: context.credentialDigest ?? "" }),
    ]);
    if (!user) throw signedOut();
    return {
      ...callerOf(user),
      id: user._id,
      name: user.name,
      username: user.username,
      classId: user.classId,
      hasPassword: user.passwordHash !== undefined,
      needsPassword: session?.via === "code" && !user.passwordHash,
      school: { id: school._id, slug: school.slug, name: school.name, timeZone: school.timeZone },
    };
  });
}
