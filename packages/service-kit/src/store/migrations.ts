import type { ClientSession, Db } from "mongodb";

/**
 * One step in the shape of a service's data. Its place in the list is its version, so a released one never changes.
 * It must be safe to repeat: a crash may interrupt it, and two instances may start together.
 */
export type Migration = (db: Db) => Promise<unknown>;

export class NewerDataError extends Error {}

const schemaOf = (db: Db) => db.collection<{ _id: "version"; version: number }>("schema");

/** How many migrations this database has been through. */
export const dataVersion = async (db: Db, session?: ClientSession): Promise<number> =>
  (await schemaOf(db).findOne({ _id: "version" }, { session }))?.version ?? 0;

export async function migrate(db: Db, migrations: readonly Migration[]): Promise<void> {
  const stored = await dataVersion(db);
  if (stored > migrations.length) {
    throw new NewerDataError(
      `${db.databaseName} was written by a newer Qifa (data version ${stored}; this one reads up to ` +
        `${migrations.length}). Run the newer release, or restore a backup made by this one.`,
    );
  }
  for (const [index, migration] of migrations.entries()) {
    if (index < stored) continue;
    await migration(db);
    await schemaOf(db).updateOne({ _id: "version" }, { $max: { version: index + 1 } }, { upsert: true });
  }
}
