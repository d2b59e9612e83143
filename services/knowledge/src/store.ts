import { type Binary, type Collection, type Db, type Filter, GridFSBucket, type UpdateFilter } from "mongodb";
import type { DocumentAudience, Passage } from "#contracts/knowledge";
import type { DocumentProblem, Omission } from "#documents";

/** One reading of a document's content. Its passages are written first, and count only once the document names it. */
export interface Edition {
  id: string;
  passages: number;
  keyPassages: number;
  pages?: number;
  omissions: Omission[];
}

export interface StoredDocument {
  _id: string;
  school: string;
  authorId: string;
  title: string;
  audience: DocumentAudience;
  classId: string | null;
  updatedAt: Date;
  edition?: Edition;
  /** The model whose vectors every passage of the edition has. */
  vectorModel?: string;
  embeddingUntil?: Date;
  /** Content on its way to becoming the next edition. */
  pending?: { id: string; fileName: string; progress: number; leaseUntil: Date; attempts: number; editionId?: string };
  problem?: DocumentProblem;
  /** Editions and uploads that are still to be removed. */
  discarded?: string[];
  /** The school's count of changes when this one last changed. Indexes follow it. */
  revision?: number;
  /** What is left tells each index to forget the document. */
  deleted?: true;
}

export interface StoredPassage {
  /** The edition's id and a padded position, so that ids sort in reading order. */
  _id: string;
  school: string;
  documentId: string;
  editionId: string;
  headings: string[];
  page?: number;
  text: string;
  /** Part of an answer key, and so for staff whoever the document is for. */
  isKey: boolean;
  embedding?: { model: string; vectors: Binary[] };
}

export interface Store {
  documents: Collection<StoredDocument>;
  passages: Collection<StoredPassage>;
  uploads: GridFSBucket;
  /** Makes a change that indexes must follow. Returns the changed document, or null if none matched. */
  revise(
    school: string,
    filter: Filter<StoredDocument>,
    update: UpdateFilter<StoredDocument>,
  ): Promise<StoredDocument | null>;
}

export async function migration(db: Db): Promise<void> {
  await db
    .collection("documents")
    .createIndexes([
      { key: { school: 1, _id: -1 } },
      { key: { school: 1, revision: 1 } },
      { key: { vectorModel: 1 }, partialFilterExpression: { edition: { $exists: true } } },
      { key: { "pending.leaseUntil": 1 }, sparse: true },
      { key: { discarded: 1 }, sparse: true },
    ]);
  await db.collection("passages").createIndex({ editionId: 1, _id: 1 });
}

export function openStore(db: Db): Store {
  const documents = db.collection<StoredDocument>("documents");
  const revisions = db.collection<{ _id: string; latest: number }>("revisions");
  return {
    documents,
    passages: db.collection("passages"),
    uploads: new GridFSBucket(db, { bucketName: "uploads" }),
    // One transaction, so revisions become visible in order and an index that has seen one has seen all before it.
    revise: (school, filter, update) =>
      db.client.withSession((session) =>
        session.withTransaction(async () => {
          const options = { session, returnDocument: "after" } as const;
          const counter = await revisions.findOneAndUpdate(
            { _id: school },
            { $inc: { latest: 1 } },
            { ...options, upsert: true },
          );
          const stamped = { ...update, $set: { ...update.$set, revision: counter?.latest } };
          return documents.findOneAndUpdate({ ...filter, school }, stamped, options);
        }),
      ),
  };
}

export const audienceOf = (document: StoredDocument, { isKey }: Pick<StoredPassage, "isKey">): DocumentAudience =>
  isKey ? "staff" : document.audience;

export function presentPassage(document: StoredDocument, stored: StoredPassage): Passage {
  const { _id: id, documentId, headings, page, text } = stored;
  return { id, documentId, title: document.title, headings, page, text, audience: audienceOf(document, stored) };
}
