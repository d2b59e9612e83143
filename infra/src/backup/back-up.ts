import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { omit } from "es-toolkit";
import { type ClientSession, MongoServerError } from "mongodb";
import { dataVersion, version } from "#service-kit";
import { LaunchError } from "../launch-error.ts";
import { type CollectionNote, type Frame, writeArchive } from "./archive.ts";
import { collectionNames, type Install, KEPT_FILES, readInstall, type Whereabouts } from "./install.ts";

/** Writes every service's data as it stood at one instant, while they go on working. Gives the number of records. */
export async function backUp(whereabouts: Whereabouts, file: string): Promise<number> {
  if (existsSync(file)) throw new LaunchError(`${file} already exists. Choose another name.`);
  let records = 0;

  async function* contents({ databases, dataDir }: Install, session: ClientSession): AsyncGenerator<Frame> {
    // The session's first read fixes the instant for all the others.
    const dataVersions: Record<string, number> = {};
    for (const [service, db] of databases) dataVersions[service] = await dataVersion(db, session);
    if (!dataVersions.identity)
      throw new LaunchError("This MongoDB holds no Qifa data. Check the path in MONGODB_URL.");
    yield {
      kind: "manifest",
      release: version,
      madeAt: new Date(),
      dataVersions,
      files: dataDir ? keptFiles(dataDir) : {},
    };

    for (const [service, db] of databases) {
      for (const name of await collectionNames(db)) {
        const indexes: CollectionNote["indexes"] = (await db.collection(name).listIndexes().toArray())
          .filter((index) => index.name !== "_id_")
          .map((index) => ({ ...omit(index, ["v"]), key: index.key }));
        yield { kind: "collection", service, name, indexes };
        for await (const bson of db.collection(name).find<Uint8Array>({}, { session, raw: true })) {
          records += 1;
          yield { kind: "document", bson };
        }
      }
    }
  }

  await readInstall(whereabouts, (install) =>
    install.client
      .withSession({ snapshot: true }, (session) => writeArchive(file, contents(install, session)))
      .catch((error: unknown) => Promise.reject(explained(error, file))),
  );
  return records;
}

function keptFiles(dataDir: string): Record<string, string> {
  const present = KEPT_FILES.filter((name) => existsSync(join(dataDir, name)));
  return Object.fromEntries(present.map((name) => [name, readFileSync(join(dataDir, name), "utf8")]));
}

function explained(error: unknown, file: string): unknown {
  if (error instanceof MongoServerError && error.codeName === "SnapshotTooOld") {
    return new LaunchError("The backup outlasted MongoDB's snapshot. Raise its minSnapshotHistoryWindowInSeconds.");
  }
  if (error instanceof Error && "syscall" in error) return new LaunchError(`Cannot write ${file} (${error.message}).`);
  return error;
}
