import { QifaError } from "#contracts";
import {
  changeDocument,
  deleteDocument,
  getDocument,
  getPassage,
  listDocuments,
  listPassages,
} from "#contracts/knowledge";
import { type Kit, latestFirst, toPage } from "#service-kit";
import { accessOf, mayRead } from "../access.ts";
import { audienceOf, presentPassage, type Store } from "../store.ts";
import { openDesk } from "./desk.ts";

export function serveDocuments(kit: Kit, store: Store): void {
  const { documents, passages } = store;

  kit.serve(listDocuments, async (paging, context) => {
    const desk = await openDesk(store, context);
    return latestFirst(documents, desk.visible, paging, desk.present);
  });

  kit.serve(getDocument, async ({ id }, context) => {
    const desk = await openDesk(store, context);
    return desk.present(await desk.find(id));
  });

  kit.serve(changeDocument, async ({ id, ...changes }, context) => {
    const desk = await openDesk(store, context);
    const document = await desk.findToChange(id);
    await desk.checkClass(changes.classId);
    const changed = await store.revise(
      context.school,
      { ...desk.visible, _id: id },
      { $set: { ...changes, updatedAt: new Date() } },
    );
    return desk.present(changed ?? document);
  });

  kit.serve(deleteDocument, async ({ id }, context) => {
    const desk = await openDesk(store, context);
    await desk.remove(await desk.findToChange(id));
    return {};
  });

  kit.serve(listPassages, async ({ id, cursor = "", limit }, context) => {
    const document = await (await openDesk(store, context)).find(id);
    const rows = await passages
      .find(
        { editionId: document.edition?.id ?? "", _id: { $gt: cursor } },
        { sort: { _id: 1 }, limit: limit + 1, projection: { embedding: 0 } },
      )
      .toArray();
    return toPage(
      rows.map((row) => presentPassage(document, row)),
      limit,
      (passage) => passage.id,
    );
  });

  kit.serve(getPassage, async ({ id }, context) => {
    const passage = await passages.findOne({ _id: id, school: context.school });
    const document = passage && (await documents.findOne({ _id: passage.documentId, "edition.id": passage.editionId }));
    const access = await accessOf(context, context.user);
    if (
      !passage ||
      !document ||
      !mayRead(access, { audience: audienceOf(document, passage), classId: document.classId })
    ) {
      throw new QifaError("not_found", "There is no such passage. Its document may have been replaced or deleted.");
    }
    return presentPassage(document, passage);
  });
}
