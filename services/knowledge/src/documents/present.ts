import type { Language } from "#contracts";
import type { SchoolDocument } from "#contracts/knowledge";
import { describeDocumentProblem, describeOmission } from "#documents";
import { wording } from "#prompts";
import type { StoredDocument } from "../store.ts";

export function statusOf({ pending, edition, problem }: StoredDocument): SchoolDocument["status"] {
  if (pending || !(edition || problem)) return "importing";
  return edition ? "ready" : "failed";
}

export function presentDocument(document: StoredDocument, language: Language, mayChange: boolean): SchoolDocument {
  const { _id: id, title, audience, edition, problem } = document;
  const withheld = audience === "pupils" ? (edition?.keyPassages ?? 0) : 0;
  return {
    ...{ id, title, audience, mayChange },
    classId: document.classId ?? undefined,
    status: statusOf(document),
    progress: document.pending?.progress,
    problem: problem && describeDocumentProblem(problem)[language],
    notes: [
      ...(edition?.omissions ?? []).map((omission) => describeOmission(omission)[language]),
      ...(withheld > 0 ? [wording("knowledge/replies", "keysWithheld", language, { count: withheld })] : []),
    ],
    passages: edition?.passages ?? 0,
    pages: edition?.pages,
    embedded: document.vectorModel !== undefined,
    updatedAt: document.updatedAt.toISOString(),
  };
}
