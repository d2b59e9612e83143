import { rm } from "node:fs/promises";
import { join } from "node:path";
import { BSON, type Collection, type Db, type Document } from "mongodb";
import { LaunchError } from "../launch-error.ts";
import { writePrivately } from "../servers/secret.ts";
import { readArchive } from "./archive.ts";
import { type Inspected, inspect } from "./inspect.ts";
import { changeInstall, collectionNames, type Install, KEPT_FILES, type Whereabouts } from "./install.ts";

/** A backup is loaded beside the live collections, under this prefix, so that a full disk costs nothing. */
const STAGED = "restoring.";
const TOMBSTONES = "tombstones";
const BATCH_BYTES = 4 * 2 ** 20;

export async function restore(whereabouts: Whereabouts, file: string, { replace = false } = {}): Promise<Inspected> {
  const backup = await inspect(file);
  await changeInstall(whereabouts, async (install) => {
    const { databases, dataDir } = install;
    const schools = await databases.get("identity")?.collection("schools").countDocuments();
    if (schools && !replace) {
      throw new LaunchError(
        `This install is not empty (schools: ${schools}). Back it up, then add --replace to put the backup in its place.`,
      );
    }

    await discardStaged(install);
    try {
      await stage(install, file);
      for (const [service, db] of databases) {
        if (service === "identity") await keepTombstones(db);
        await swapIn(db);
      }
    } finally {
      await discardStaged(install);
    }

    if (!dataDir) return;
    for (const name of KEPT_FILES) {
      const text = backup.files[name];
      if (text) writePrivately(join(dataDir, name), text);
    }
    // Its events are about the data that was replaced. The services announce again whatever is unfinished.
    await rm(join(dataDir, "nats", "jetstream"), { recursive: true, force: true });
  });
  return backup;
}

async function stage({ databases }: Install, file: string): Promise<void> {
  const byName = new Map<string, Db>(databases);
  const batch: Document[] = [];
  let bytes = 0;
  let target: Collection | undefined;

  async function flush() {
    if (batch.length > 0) await target?.insertMany(batch.splice(0), { ordered: false });
    bytes = 0;
  }

  for await (const frame of readArchive(file)) {
    if (frame.kind === "document") {
      // Unpromoted, each number keeps its stored type.
      batch.push(BSON.deserialize(frame.bson, { promoteValues: false, bsonRegExp: true }));
      bytes += frame.bson.length;
      if (bytes >= BATCH_BYTES) await flush();
      continue;
    }
    await flush();
    if (frame.kind !== "collection") continue;
    const db = byName.get(frame.service);
    if (!db) throw new LaunchError(`${file} holds data of "${frame.service}", which only a newer Qifa has.`);
    target = await db.createCollection(STAGED + frame.name);
    if (frame.indexes.length > 0) await db.command({ createIndexes: target.collectionName, indexes: frame.indexes });
  }
}

/** Whoever was erased since the backup stays erased: each service erases them again when it starts. */
async function keepTombstones(db: Db): Promise<void> {
  await db
    .collection(TOMBSTONES)
    .aggregate([{ $merge: { into: STAGED + TOMBSTONES, whenMatched: "replace" } }])
    .toArray();
}

async function swapIn(db: Db): Promise<void> {
  const names = await collectionNames(db);
  for (const name of names) {
    if (name.startsWith(STAGED)) await db.renameCollection(name, name.slice(STAGED.length), { dropTarget: true });
    else if (!names.includes(STAGED + name)) await db.dropCollection(name);
  }
}

async function discardStaged({ databases }: Install): Promise<void> {
  for (const db of databases.values()) {
    for (const name of await collectionNames(db)) if (name.startsWith(STAGED)) await db.dropCollection(name);
  }
}
