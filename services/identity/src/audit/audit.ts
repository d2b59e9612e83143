import { recordAudit } from "#contracts/identity";
import { listAudit } from "#contracts/privacy";
import { type Context, latestFirst, newId } from "#service-kit";
import type { Identity } from "../identity.ts";
import { namesOf } from "../people/person.ts";
import type { StoredAudit } from "../store.ts";

type Entry = Omit<StoredAudit, "_id" | "at">;

export async function writeAudit(identity: Identity, entries: Entry[]): Promise<void> {
  const unlessErased = (id?: string) => (id && identity.isErased(id) ? undefined : id);
  const rows = entries.map(({ actorId, subjectId, ...entry }) => ({
    ...entry,
    _id: newId(),
    at: new Date(),
    actorId: unlessErased(actorId),
    subjectId: unlessErased(subjectId),
  }));
  if (rows.length > 0) await identity.audit.insertMany(rows);
}

/** An entry for an act of the caller. */
export function actOf({ caller, school }: Context, action: string, detail: Partial<Entry> = {}): Entry {
  return { school, action, actorId: caller.kind === "user" ? caller.userId : caller.kind, ...detail };
}

export const logAct = (identity: Identity, ...act: Parameters<typeof actOf>) => writeAudit(identity, [actOf(...act)]);

export function serveAudit(identity: Identity): void {
  identity.serve(recordAudit, async ({ subjectId, ...entry }, { school }) => {
    // The id may be one that the reader made up, or another school's.
    const subject = subjectId ? await identity.users.findOne({ school, _id: subjectId }) : undefined;
    await writeAudit(identity, [{ ...entry, school, subjectId: subject?._id }]);
    return {};
  });

  identity.serve(listAudit, async ({ userId, action, ...paging }, { school }) => {
    const concerning = userId ? { $or: [{ actorId: userId }, { subjectId: userId }] } : {};
    const { items, nextCursor } = await latestFirst(
      identity.audit,
      { school, action, ...concerning },
      paging,
      (row) => row,
    );
    const names = await namesOf(
      identity,
      school,
      items.flatMap(({ actorId, subjectId }) => [actorId ?? "", subjectId ?? ""]),
    );
    const named = (id?: string) => (id ? { id, name: names.get(id) } : undefined);
    return {
      nextCursor,
      items: items.map(({ _id, at, actorId, subjectId, ...entry }) => ({
        ...entry,
        id: _id,
        at: at.toISOString(),
        actor: named(actorId),
        subject: named(subjectId),
      })),
    };
  });
}
