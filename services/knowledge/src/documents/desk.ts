import { compact } from "es-toolkit";
import type { Filter } from "mongodb";
import { QifaError } from "#contracts";
import { findClasses } from "#contracts/people";
import type { Context } from "#service-kit";
import { accessOf } from "../access.ts";
import { leftoversOf, removeDiscarded } from "../import/editions.ts";
import type { Store, StoredDocument } from "../store.ts";
import { presentDocument } from "./present.ts";

/** The documents as one member of staff may see and change them. */
export async function openDesk(store: Store, context: Context) {
  const { school, user, language } = context;
  const { classIds } = await accessOf(context, user);
  const visible: Filter<StoredDocument> = {
    school,
    deleted: { $exists: false },
    ...(classIds !== "all" && { classId: { $in: [null, ...classIds] } }),
  };
  // A class's material is all its teachers'. The whole school's is its author's.
  const mayChange = ({ authorId, classId }: StoredDocument) =>
    classIds === "all" || classId !== null || authorId === user.userId;

  async function find(id: string): Promise<StoredDocument> {
    const found = await store.documents.findOne({ ...visible, _id: id });
    if (!found) throw new QifaError("not_found", "There is no such document.");
    return found;
  }

  return {
    visible,
    find,
    present: (document: StoredDocument) => presentDocument(document, language, mayChange(document)),

    async findToChange(id: string): Promise<StoredDocument> {
      const found = await find(id);
      if (!mayChange(found)) throw new QifaError("forbidden", "Only its author or an admin can change this document.");
      return found;
    },

    async checkClass(classId: string | null | undefined): Promise<void> {
      if (!classId) return;
      const known =
        classIds === "all"
          ? (await context.call(findClasses, { ids: [classId] })).items.length > 0
          : classIds.includes(classId);
      if (!known) throw new QifaError("not_found", "You have no such class.");
    },

    async remove(document: StoredDocument): Promise<void> {
      const { _id, edition } = document;
      const removed = await store.revise(
        school,
        { _id, "edition.id": edition?.id ?? null },
        {
          $set: { deleted: true, title: "", authorId: "" },
          $unset: { edition: true, pending: true, vectorModel: true },
          $push: { discarded: { $each: compact([edition?.id, ...leftoversOf(document)]) } },
        },
      );
      // An import landed meanwhile, so there is another edition to discard.
      await (removed ? removeDiscarded(store, removed) : this.remove(await find(_id)));
    },
  };
}

export type Desk = Awaited<ReturnType<typeof openDesk>>;
