import { hash, randomBytes } from "node:crypto";
import type { Collection } from "mongodb";
import { type Language, type ModeName, QifaError } from "#contracts";
import { recordAudit } from "#contracts/identity";
import { createQqCode, getQqLink, removeQqLink } from "#contracts/qq";
import type { Kit, Migration } from "#service-kit";

const CODE_LIFETIME_MS = 10 * 60_000;

export interface Link {
  /** The user. */
  _id: string;
  school: string;
  language: Language;
  account?: string;
  code?: { digest: string; expiresAt: Date };
  /** Of private talk. Absent, it is the assistant for staff and the knowledge mode for others. */
  mode?: ModeName;
  /** By mode, or by `group-<number>`: a group's talk never shares a conversation with private talk. */
  conversations?: Record<string, string>;
}

export const qqMigration: Migration = (db) =>
  db.collection("qqLinks").createIndexes([
    { key: { account: 1 }, unique: true, sparse: true },
    { key: { "code.digest": 1 }, sparse: true },
  ]);

export const linksIn = (kit: Kit): Collection<Link> => kit.db.collection("qqLinks");

const digestOf = (code: string) => hash("sha256", code.toLowerCase());

/** Uses a code up, and returns whose it was. */
export const spendCode = (kit: Kit, code: string): Promise<Link | null> =>
  linksIn(kit).findOneAndUpdate(
    { "code.digest": digestOf(code), "code.expiresAt": { $gt: new Date() } },
    { $unset: { code: true } },
  );

/** An account belongs to one user, and starts with none of another account's conversations. */
export async function attach(kit: Kit, { _id, school }: Link, account: string): Promise<void> {
  await kit.asService(school).call(recordAudit, { actorId: _id, action: "qq.link" });
  await linksIn(kit).deleteOne({ account, _id: { $ne: _id } });
  await linksIn(kit).updateOne({ _id }, { $set: { account, conversations: {} } });
}

export async function serveLinks(kit: Kit, enabled: boolean): Promise<void> {
  const links = linksIn(kit);

  kit.serve(getQqLink, async (_, { user }) => ({
    enabled,
    account: (await links.findOne({ _id: user.userId }))?.account,
  }));

  kit.serve(createQqCode, async (_, { user: { userId, school }, language }) => {
    if (!enabled) throw new QifaError("conflict", "The operator has not switched QQ on.");
    const code = randomBytes(8).toString("hex");
    const stored = { digest: digestOf(code), expiresAt: new Date(Date.now() + CODE_LIFETIME_MS) };
    await links.updateOne({ _id: userId }, { $set: { school, language, code: stored } }, { upsert: true });
    return { code };
  });

  kit.serve(removeQqLink, async (_, { user }) => {
    await links.deleteOne({ _id: user.userId });
    return {};
  });

  await kit.personalData({
    erase: async (userId) => ({ qq: (await links.deleteOne({ _id: userId })).deletedCount }),
    export: async (userId) => ({ qqAccount: (await links.findOne({ _id: userId }))?.account }),
  });
}
