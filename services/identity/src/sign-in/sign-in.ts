import { QifaError } from "#contracts";
import { signIn } from "#contracts/identity";
import type { Identity } from "../identity.ts";
import { usernameKey } from "../people/usernames.ts";
import type { StoredSchool, StoredUser } from "../store.ts";
import { openSession } from "./credentials.ts";
import { directoryAccepts } from "./directory.ts";
import { passwordMatches } from "./passwords.ts";
import { codeDigest } from "./secrets.ts";
import { accountKey, throttled } from "./throttle.ts";

export function serveSignIn(identity: Identity): void {
  async function spendCode({ _id, code }: StoredUser, typed: string): Promise<boolean> {
    if (!code) return false;
    const unspent = { _id, "code.digest": codeDigest(_id, typed), "code.expiresAt": { $gt: new Date() } };
    return (await identity.users.updateOne(unspent, { $unset: { code: true } })).modifiedCount === 1;
  }

  async function proofOf(school: StoredSchool | null, user: StoredUser | null, typed: string) {
    if (user && (await spendCode(user, typed))) return "code";
    if (await passwordMatches(typed, user?.passwordHash)) return "password";
    // An account with a password of its own is not opened by a namesake in the directory.
    if (!user || user.passwordHash || !school?.directory) return undefined;
    return (await directoryAccepts(school.directory, user.username, typed)) ? "directory" : undefined;
  }

  identity.serve(signIn, async ({ school: slug, username, password }, { address = "" }) => {
    const key = usernameKey(username);
    const school = await identity.schools.findOne({ slug: usernameKey(slug) });
    const user = await identity.users.findOne({ school: school?._id ?? "", usernameKey: key, disabled: { $ne: true } });
    const attempt = { account: accountKey(school?._id ?? slug, key), address };
    const via = await throttled(identity, attempt, () => proofOf(school, user, password));
    if (!user || !via) throw new QifaError("unauthenticated", "The school, username or password is wrong.");
    return { token: await openSession(identity, user, via) };
  });
}
