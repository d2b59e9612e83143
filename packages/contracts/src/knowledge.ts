import { z } from "zod";
import { signedIn } from "./caller.ts";
import { operation } from "./operation.ts";
import { id, nothing, pageOf, paging, timestamp, typedText, upload } from "./shapes.ts";

const MAX_FILE_BYTES = 100 * 1024 * 1024;
const staff = { owner: "knowledge", roles: ["teacher", "admin"] } as const;

/** Staff can read both. */
export const documentAudience = z.enum(["pupils", "staff"]);
export type DocumentAudience = z.infer<typeof documentAudience>;

const title = z.string().trim().min(1).max(300);
const status = z.enum(["importing", "ready", "failed"]);

export const schoolDocument = z.object({
  id,
  title: z.string(),
  audience: documentAudience,
  /** Absent from a document of the whole school. */
  classId: id.optional(),
  status,
  /** From 0 to 1, while it is importing. */
  progress: z.number().optional(),
  /** Why the last file could not be read. If that was a replacement, the earlier one is still searched. */
  problem: z.string().optional(),
  /** What the import left out, or kept from pupils. */
  notes: z.array(z.string()),
  passages: z.int(),
  pages: z.int().optional(),
  /** Whether it is found by meaning as well as by keywords. */
  embedded: z.boolean(),
  mayChange: z.boolean(),
  updatedAt: timestamp,
});
export type SchoolDocument = z.infer<typeof schoolDocument>;

export const passage = z.object({
  id,
  documentId: id,
  title: z.string(),
  /** The headings above it, outermost first. */
  headings: z.array(z.string()),
  page: z.int().optional(),
  text: z.string(),
  audience: documentAudience,
});
export type Passage = z.infer<typeof passage>;

const content = {
  file: upload.optional(),
  /** Markdown or plain text, in place of a file. */
  text: z.string().optional(),
  /** How long the answer waits for the import. A file found unreadable by then is refused, and leaves no document. */
  waitSeconds: z.number().min(0).max(60).default(10),
};
const importing = { ...staff, timeoutMs: 120_000, output: z.object({ id, status }) };
const sizes = { maxUploadBytes: MAX_FILE_BYTES, maxBodyBytes: 32 * 1024 * 1024 };

export const addDocument = operation({
  ...importing,
  name: "add-document",
  summary:
    "Import a file or a text: for the whole school unless a class is named, and for pupils unless it is an answer book",
  route: { method: "POST", path: "/api/documents", ...sizes },
  input: z.object({
    title: title.optional(),
    audience: documentAudience.optional(),
    classId: id.optional(),
    ...content,
  }),
});

export const replaceDocument = operation({
  ...importing,
  name: "replace-document",
  summary: "Replace a document's content; the old content stays until the new has been read",
  route: { method: "PUT", path: "/api/documents/:id", ...sizes },
  input: z.object({ id, title: title.optional(), ...content }),
});

export const changeDocument = operation({
  ...staff,
  name: "change-document",
  summary: "Rename a document or change who can find it; a null class is the whole school",
  route: { method: "PATCH", path: "/api/documents/:id" },
  input: z.object({ id, title: title.optional(), audience: documentAudience.optional(), classId: id.nullish() }),
  output: schoolDocument,
});

export const deleteDocument = operation({
  ...staff,
  name: "delete-document",
  summary: "Delete a document and its passages",
  route: { method: "DELETE", path: "/api/documents/:id" },
  input: z.object({ id }),
  output: nothing,
});

export const getDocument = operation({
  ...staff,
  name: "get-document",
  summary: "Read a document's state; it is `ready` once it can be searched",
  route: { method: "GET", path: "/api/documents/:id" },
  input: z.object({ id }),
  output: schoolDocument,
});

export const listDocuments = operation({
  ...staff,
  name: "list-documents",
  summary: "List the documents of the school and of one's classes, latest first",
  route: { method: "GET", path: "/api/documents" },
  input: z.object(paging),
  output: pageOf(schoolDocument),
});

export const listPassages = operation({
  ...staff,
  name: "list-passages",
  summary: "Read a document as it was imported, passage by passage",
  route: { method: "GET", path: "/api/documents/:id/passages" },
  input: z.object({ id, ...paging }),
  output: pageOf(passage),
});

export const getPassage = operation({
  owner: "knowledge",
  name: "get-passage",
  summary: "Open a cited passage",
  roles: signedIn,
  route: { method: "GET", path: "/api/passages/:id" },
  input: z.object({ id }),
  output: passage,
});

const question = { query: typedText, limit: z.int().min(1).max(10).default(5) };

export const findings = z.object({
  /** False when the tutor would decline. */
  covered: z.boolean(),
  /** Best first. One that `answers` is close enough to answer from. */
  passages: z.array(passage.extend({ answers: z.boolean() })),
});
export type Findings = z.infer<typeof findings>;

// After a restart, a school's first search waits for its index.
const searching = { owner: "knowledge", timeoutMs: 60_000, output: findings } as const;

export const search = operation({
  ...searching,
  name: "search",
  summary: "Search the material that the caller may read",
  roles: signedIn,
  route: { method: "POST", path: "/api/search" },
  input: z.object(question),
});

export const searchFor = operation({
  ...searching,
  name: "search-for",
  summary: "Search as a user would or, with none or an unknown one, only what every pupil may read",
  roles: ["service"],
  input: z.object({ ...question, userId: id.optional(), audience: z.literal("pupils").optional() }),
});

export const indexStatus = operation({
  owner: "knowledge",
  name: "index-status",
  summary: "Count the material of every school, and the documents that still lack vectors",
  roles: ["service", "operator"],
  input: nothing,
  output: z.object({ documents: z.int(), passages: z.int(), unembedded: z.int(), problem: z.string().optional() }),
});

/** The card of a reply: what its `[1]` and `[2]` stand for. It holds no text, so a deleted passage stays deleted. */
export const sourcesCard = z.array(passage.omit({ text: true, audience: true }));

/** The `observation` of a turn in the knowledge mode. */
export const knowledgeObservation = z.object({
  /**
   * Absent when it answered. `nothing-found`: no passage covers the question. `found-not-used`: some seemed to, and
   * the model saw no answer in them. `homework`: it was a problem to solve, and nothing was looked up.
   */
  declined: z.enum(["nothing-found", "found-not-used", "homework"]).optional(),
  /** The passages that were found, best first. */
  passageIds: z.array(id),
  /** The titles of the documents that the reply cites. */
  cited: z.array(z.string()),
});
export type KnowledgeObservation = z.infer<typeof knowledgeObservation>;
