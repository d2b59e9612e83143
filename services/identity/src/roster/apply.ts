import { chunk, pick } from "es-toolkit";
import type { AnyBulkWriteOperation } from "mongodb";
import { QifaError } from "#contracts";
import { newId } from "#service-kit";
import { newClass } from "../classes/classes.ts";
import { classKey } from "../classes/grades.ts";
import { newUser } from "../people/accounts.ts";
import { issueCode } from "../sign-in/secrets.ts";
import type { Store, StoredClass, StoredImport, StoredUser } from "../store.ts";
import type { Step } from "./plan.ts";

// A large roster does not fit in one MongoDB transaction. So an import marks each row that it writes with its id and
// with what was there before, and counts only once its own marker has gone. Until then, it can be undone.

/** Lessons get the event loop back between batches. */
const BATCH = 500;
const LEASE_MS = 60_000;
const CHANGED_FIELDS = ["studentNumber", "name", "classId", "age", "leftAt", "disabled"] as const;

async function undo({ users, classes, imports }: Store, { _id: importId, school }: StoredImport): Promise<void> {
  await users.deleteMany({ school, importId, beforeImport: { $exists: false } });
  await users.updateMany({ school, importId }, [
    { $unset: CHANGED_FIELDS },
    { $replaceWith: { $mergeObjects: ["$$ROOT", "$beforeImport"] } },
    { $unset: ["importId", "beforeImport"] },
  ]);
  await classes.deleteMany({ school, importId });
  await imports.deleteOne({ _id: importId });
}

/** Undoes the imports whose process died. */
export async function undoAbandonedImports(store: Store): Promise<void> {
  for await (const abandoned of store.imports.find({ until: { $lt: new Date() } })) await undo(store, abandoned);
}

/** Stores every step or none, and returns the new pupils' codes. */
export async function applyImport(store: Store, school: string, steps: Step[], existing: StoredClass[]) {
  const importId = newId();
  const classIds = new Map(existing.map(({ nameKey, _id }) => [nameKey, _id]));
  const missing = [...new Set(steps.map(({ className }) => className))].filter((name) => !classIds.has(classKey(name)));
  const created = missing.map((name) => ({ ...newClass(school, name), importId }));
  for (const { nameKey, _id } of created) classIds.set(nameKey, _id);

  const codes = new Map<Step, string>();
  function write(step: Step): AnyBulkWriteOperation<StoredUser> {
    const { studentNumber, name, className, age } = step;
    const fields = { studentNumber, name, classId: classIds.get(classKey(className)), age, importId };
    if (step.change === "new") {
      const pupil = newUser(school, studentNumber, name, "pupil");
      const { code, stored } = issueCode(pupil._id);
      codes.set(step, code);
      return { insertOne: { document: { ...pupil, ...fields, code: stored } } };
    }
    const { pupil } = step;
    // Last year's ages, imported again, must not be taken for today's.
    const $set = { ...fields, age: pupil.age ?? age, beforeImport: pick(pupil, CHANGED_FIELDS) };
    // A leaver who is on a roster again has come back.
    const $unset = pupil.leftAt && ({ leftAt: true, disabled: true } as const);
    return { updateOne: { filter: { _id: pupil._id }, update: { $set, $unset } } };
  }

  const leased = () => ({ until: new Date(Date.now() + LEASE_MS) });
  const stillOurs = () => ({ _id: importId, until: { $gt: new Date() } });
  const marker = { _id: importId, school, ...leased() };
  await store.imports.insertOne(marker);
  try {
    if (created.length > 0) await store.classes.insertMany(created);
    for (const batch of chunk(
      steps.filter(({ change }) => change !== "unchanged"),
      BATCH,
    )) {
      await store.users.bulkWrite(batch.map(write), { ordered: false });
      await store.imports.updateOne(stillOurs(), { $set: leased() });
    }
    if (!(await store.imports.findOneAndDelete(stillOurs()))) {
      throw new QifaError("timeout", "The import took too long, and was undone.");
    }
  } catch (error) {
    await undo(store, marker);
    throw error;
  }
  return codes;
}
