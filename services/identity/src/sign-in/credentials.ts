import type { Filter } from "mongodb";
import { newId } from "#service-kit";
import { DAY_MS, type Store, type StoredCredential, type StoredUser } from "../store.ts";
import { digest, newToken } from "./secrets.ts";

/** A token, to be shown once, and the row that stands for it. */
export function mint(credential: Omit<StoredCredential, "_id" | "digest" | "createdAt">) {
  const token = newToken();
  return { token, row: { ...credential, _id: newId(), digest: digest(token), createdAt: new Date() } };
}

/** MongoDB sweeps expired rows only once a minute, so the filter checks as well. */
export const heldWith = (token: string, ...kinds: StoredCredential["kind"][]): Filter<StoredCredential> => ({
  digest: digest(token),
  kind: { $in: kinds },
  expiresAt: { $not: { $lte: new Date() } },
});

export const activeUser = (store: Store, id = ""): Promise<StoredUser | null> =>
  store.users.findOne({ _id: id, disabled: { $ne: true } });

export async function openSession(store: Store, user: StoredUser, via: StoredCredential["via"]): Promise<string> {
  // Pupils share tablets, so their sign-in does not last into the next school day.
  const expiresAt = new Date(Date.now() + (user.roles.includes("pupil") ? DAY_MS / 2 : 7 * DAY_MS));
  const { token, row } = mint({ kind: "session", school: user.school, userId: user._id, via, expiresAt });
  await store.credentials.insertOne(row);
  return token;
}
