import { parse } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { QifaError, type Upload } from "#contracts";
import { addDocument, replaceDocument } from "#contracts/knowledge";
import { type DocumentProblem, describeDocumentProblem } from "#documents";
import { wording } from "#prompts";
import { type Context, type Kit, newId } from "#service-kit";
import { isAnswerBook } from "../import/answer-keys.ts";
import type { Content, Importer } from "../import/importer.ts";
import type { Store, StoredDocument } from "../store.ts";
import { type Desk, openDesk } from "./desk.ts";
import { statusOf } from "./present.ts";

const refusal = (problem: DocumentProblem, { language }: Context) =>
  new QifaError(
    problem.startsWith("too-") ? "too_large" : "unreadable_file",
    describeDocumentProblem(problem)[language],
  );

export function serveUploads(kit: Kit, store: Store, importer: Importer): void {
  async function contentOf({ file, text }: { file?: Upload; text?: string }): Promise<Content> {
    if (file && text === undefined) return { name: file.name, bytes: await kit.files.take(file) };
    if (!file && text?.trim()) return text;
    throw new QifaError("invalid_input", "Send either a `file`, or a `title` and a `text` that is not empty.");
  }

  async function importInto(desk: Desk, document: StoredDocument, content: Content, waitSeconds: number) {
    const { finished } = await importer.begin(document, content);
    await Promise.race([finished, sleep(waitSeconds * 1000, undefined, { ref: false })]);
    return desk.find(document._id);
  }

  kit.serve(addDocument, async (input, context) => {
    const desk = await openDesk(store, context);
    await desk.checkClass(input.classId);
    const content = await contentOf(input);
    const title = input.title ?? parse(input.file?.name ?? "").name.slice(0, 300);
    if (!title) throw new QifaError("invalid_input", "The document needs a `title`.");

    const document: StoredDocument = {
      ...{ _id: newId(), school: context.school, authorId: context.user.userId, title, updatedAt: new Date() },
      audience: input.audience ?? (isAnswerBook(`${title} ${input.file?.name ?? ""}`) ? "staff" : "pupils"),
      classId: input.classId ?? null,
    };
    await store.documents.insertOne(document);
    const after = await importInto(desk, document, content, input.waitSeconds);
    if (!after.problem) return { id: after._id, status: statusOf(after) };
    await desk.remove(after);
    throw refusal(after.problem, context);
  });

  kit.serve(replaceDocument, async ({ id, title, ...input }, context) => {
    const desk = await openDesk(store, context);
    const document = await desk.findToChange(id);
    const becomesAnswerBook = isAnswerBook(`${title ?? ""} ${input.file?.name ?? ""}`) && !isAnswerBook(document.title);
    if (becomesAnswerBook && document.audience === "pupils") {
      throw new QifaError("conflict", wording("knowledge/replies", "answerBookForPupils", context.language));
    }
    const after = await importInto(desk, document, await contentOf(input), input.waitSeconds);
    if (after.problem) throw refusal(after.problem, context);
    if (title) await store.revise(context.school, { _id: id, deleted: { $exists: false } }, { $set: { title } });
    return { id, status: statusOf(after) };
  });
}
