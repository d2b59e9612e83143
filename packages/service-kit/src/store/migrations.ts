import type { Db } from "mongodb";

/**
 * One step in the shape of a service's data. Its place in the list is its version, so a released one never changes.
 * It must be safe to repeat: a crash may interrupt it, and two instances may start together.
 */
export type Migration = (db: Db) => Promise<unknown>;

export async function migrate(db: Db, migrations: readonly Migration[]): Promise<void> {
  const schema = db.collection<{ _id: "version"; version: number }>("schema");
  const stored = (await schema.findOne({ _id: "version" }))?.version ?? 0;
  if (stored > migrations.length) {
    throw new Error(
      `${db.databaseName} was written by a newer Qifa (data version ${stored}; this one reads up to ` +
        `${migrations.length}). Run the newer release, or restore a backup made by this one.`,
    );
  }
  for (const [index, migration] of migrations.entries()) {
    if (index < stored) continue;
    await migration(db);
    await schema.updateOne({ _id: "version" }, { $max: { version: index + 1 } }, { upsert: true });
  }
}
