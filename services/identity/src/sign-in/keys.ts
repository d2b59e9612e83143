import type { Filter } from "mongodb";
import { QifaError, type UserCaller } from "#contracts";
import { authenticateKey, createKey, listKeys, revokeKey } from "#contracts/identity";
import { logAct } from "../audit/audit.ts";
import { announceAccess, type Identity } from "../identity.ts";
import type { StoredCredential } from "../store.ts";
import { heldWith, mint } from "./credentials.ts";
import { sameSecret } from "./secrets.ts";

const keysOf = ({ school, userId, roles }: UserCaller): Filter<StoredCredential> => ({
  school,
  kind: { $in: ["inference", "personal"] },
  userId: roles.includes("admin") ? undefined : userId,
});

export function serveKeys(identity: Identity): void {
  identity.serve(authenticateKey, async ({ token }) => {
    if (sameSecret(token, identity.settings.QIFA_OPERATOR_TOKEN)) return {};
    const key = await identity.credentials.findOne(heldWith(token, "inference"));
    if (!key) throw new QifaError("unauthenticated", "This key is unknown or revoked.");
    return { school: key.school };
  });

  identity.serve(createKey, async ({ name, kind }, context) => {
    const { school, userId, roles } = context.user;
    if (kind === "inference" && !roles.includes("admin")) {
      throw new QifaError("forbidden", "Only an admin makes an inference key.");
    }
    const { token, row } = mint({ kind, school, name, userId: kind === "personal" ? userId : undefined });
    await logAct(identity, context, "key.create", { resourceId: row._id });
    await identity.credentials.insertOne(row);
    return { id: row._id, token };
  });

  identity.serve(listKeys, async (_, { user }) => {
    const keys = await identity.credentials.find(keysOf(user), { sort: { _id: -1 } }).toArray();
    const items = keys.map(({ _id, name = "", userId, createdAt }) => ({
      id: _id,
      name,
      kind: userId ? ("personal" as const) : ("inference" as const),
      createdAt: createdAt.toISOString(),
    }));
    return { items, nextCursor: null };
  });

  identity.serve(revokeKey, async ({ id }, context) => {
    const key = await identity.credentials.findOneAndDelete({ ...keysOf(context.user), _id: id });
    if (!key) throw new QifaError("not_found", "There is no such key.");
    await announceAccess(identity, key.school, key.userId ?? id);
    await logAct(identity, context, "key.revoke", { resourceId: id });
    return {};
  });
}
