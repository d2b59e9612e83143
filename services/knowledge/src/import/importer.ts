import { compact, Semaphore } from "es-toolkit";
import { type DocumentFile, type Reading, readDocument, readMarkdown } from "#documents";
import { type Kit, newId } from "#service-kit";
import type { Store, StoredDocument } from "../store.ts";
import { leftoversOf, removeContent, removeDiscarded, writeEdition } from "./editions.ts";
import { fetchUpload, keepUpload } from "./uploaded-files.ts";

const LEASE_MS = 30_000;
const HEARTBEAT_MS = 1000;
const MAX_ATTEMPTS = 3;
const AT_ONCE = 2;
/** A text up to this long is cut in a few milliseconds, which is less than starting a reader. */
const SHORT_TEXT = 100_000;

export type Content = DocumentFile | string;

export interface Importer {
  /** Resolves once the content is safe. `finished` follows when it has been read, well or not. */
  begin(document: StoredDocument, content: Content): Promise<{ finished: Promise<unknown> }>;
}

interface Indexes {
  /** Indexes an edition before its document names it, so that no search has to wait for that. */
  prepare(document: StoredDocument, editionId: string): Promise<void>;
  refresh(school: string): void;
}

const leaseEnd = () => new Date(Date.now() + LEASE_MS);

function readText(text: string): Reading {
  const blocks = readMarkdown(text);
  return blocks.length > 0 ? { blocks, omissions: [] } : { problem: "empty" };
}

export function startImporter(kit: Kit, store: Store, indexes: Indexes): Importer {
  const { documents, uploads } = store;
  const turns = new Semaphore(AT_ONCE);
  const stopping = new AbortController();
  kit.onStopping(() => stopping.abort());

  async function readUpload(
    { pending }: StoredDocument,
    signal: AbortSignal,
    onProgress: (share: number) => void,
  ): Promise<Reading> {
    await turns.acquire();
    try {
      const bytes = pending && pending.attempts <= MAX_ATTEMPTS && (await fetchUpload(uploads, pending.id));
      if (!bytes) return { problem: "interrupted" };
      return await readDocument({ name: pending.fileName, bytes }, { signal, onProgress });
    } finally {
      turns.release();
    }
  }

  /** Each attempt writes an edition of its own, so one that has lost its lease can harm no other. */
  async function attempt(document: StoredDocument, editionId: string, text?: string): Promise<void> {
    const held = { _id: document._id, "pending.editionId": editionId };
    const lost = new AbortController();
    let progress = 0;
    const heartbeat = setInterval(() => {
      kit.inBackground("renewing an import", async () => {
        const renewal = { $set: { "pending.progress": progress, "pending.leaseUntil": leaseEnd() } };
        if ((await documents.updateOne(held, renewal)).matchedCount === 0) lost.abort();
      });
    }, HEARTBEAT_MS);
    const signal = AbortSignal.any([lost.signal, stopping.signal]);

    try {
      const reading =
        text === undefined
          ? await readUpload(document, signal, (share) => {
              progress = share;
            })
          : readText(text);
      const outcome =
        "problem" in reading ? reading : { edition: await writeEdition(store, document, editionId, reading) };
      const replaces = "edition" in outcome;
      if (replaces) await indexes.prepare(document, editionId);
      const discarded = compact([text === undefined && document.pending?.id, replaces && document.edition?.id]);
      const after = await store.revise(document.school, held, {
        $set: { ...outcome, updatedAt: new Date() },
        $unset: { pending: true, ...(replaces && { vectorModel: true, embeddingUntil: true }) },
        $push: { discarded: { $each: discarded } },
      });
      await (after ? removeDiscarded(store, after) : removeContent(store, [editionId]));
      indexes.refresh(document.school);
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      clearInterval(heartbeat);
    }
  }

  kit.every("resuming imports", 5000, async () => {
    for (const document of await documents.find({ "pending.leaseUntil": { $lt: new Date() } }).toArray()) {
      const editionId = newId();
      const taken = await documents.findOneAndUpdate(
        { _id: document._id, "pending.leaseUntil": document.pending?.leaseUntil },
        {
          $set: { "pending.editionId": editionId, "pending.leaseUntil": leaseEnd() },
          $inc: { "pending.attempts": 1 },
          $push: { discarded: { $each: compact([document.pending?.editionId]) } },
        },
        { returnDocument: "after" },
      );
      if (taken) kit.inBackground("importing", () => attempt(taken, editionId));
    }
    for (const document of await documents.find({ discarded: { $gt: "" } }).toArray())
      await removeDiscarded(store, document);
  });

  return {
    async begin(document, content) {
      const text = typeof content === "string" && content.length <= SHORT_TEXT ? content : undefined;
      const file = typeof content === "string" ? { name: "text.md", bytes: Buffer.from(content) } : content;
      const pending = {
        id: newId(),
        editionId: newId(),
        fileName: file.name,
        progress: 0,
        attempts: 1,
        leaseUntil: leaseEnd(),
      };
      // The document is read as it was when this import took it, so an edition that has just landed is replaced too.
      const before = await documents.findOneAndUpdate(
        { _id: document._id, deleted: { $exists: false } },
        { $set: { pending }, $unset: { problem: true } },
      );
      if (!before) return { finished: Promise.resolve() };
      if (before.pending)
        await documents.updateOne({ _id: before._id }, { $push: { discarded: { $each: leftoversOf(before) } } });
      if (text === undefined) await keepUpload(uploads, pending.id, file.bytes);

      const finished = attempt({ ...before, pending }, pending.editionId, text);
      kit.inBackground("importing", () => finished);
      // A short text is stored nowhere else, so it is not safe until it has been read.
      if (text !== undefined) await finished;
      return { finished };
    },
  };
}
