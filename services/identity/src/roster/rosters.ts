import { chunk } from "es-toolkit";
import type { AnyBulkWriteOperation, ClientSession } from "mongodb";
import { type Language, QifaError } from "#contracts";
import { downloadRoster, importRoster } from "#contracts/people";
import { asFile } from "#service-kit";
import { describeSheetProblem, isOverLimit, readTable, type SheetProblem, writeXlsx, XLSX_TYPE } from "#sheets";
import { logAct } from "../audit/audit.ts";
import { newClass } from "../classes/classes.ts";
import { classKey } from "../classes/grades.ts";
import { announceAccess, type Identity } from "../identity.ts";
import { newUser } from "../people/accounts.ts";
import { peopleWhere } from "../people/person.ts";
import { ifDuplicate } from "../refusals.ts";
import { issueCode } from "../sign-in/secrets.ts";
import type { StoredClass, StoredUser } from "../store.ts";
import { ROSTER_COLUMNS } from "./columns.ts";
import { readEntries } from "./entries.ts";
import { planImport, type Step } from "./plan.ts";

/** Lessons get the event loop back between batches. */
const BATCH = 500;

/** A fault in the header has a row to point at. Any other refuses the file. */
function asProblem(problem: SheetProblem, language: Language) {
  const message = describeSheetProblem(problem)[language];
  if ("row" in problem) return { sheet: problem.sheet, row: problem.row, message };
  throw new QifaError(isOverLimit(problem) ? "too_large" : "unreadable_file", message);
}

export function serveRosters(identity: Identity): void {
  /** Returns the new pupils' codes. */
  async function apply(school: string, steps: Step[], classes: StoredClass[], session: ClientSession) {
    const classIds = new Map(classes.map(({ nameKey, _id }) => [nameKey, _id]));
    const missing = [...new Set(steps.map(({ className }) => className))].filter(
      (name) => !classIds.has(classKey(name)),
    );
    const created = missing.map((name) => newClass(school, name));
    if (created.length > 0) await identity.classes.insertMany(created, { session });
    for (const { nameKey, _id } of created) classIds.set(nameKey, _id);

    const codes = new Map<Step, string>();
    function write(step: Step): AnyBulkWriteOperation<StoredUser> {
      const { studentNumber, name, className, age } = step;
      const fields = { studentNumber, name, classId: classIds.get(classKey(className)), age };
      if (step.change !== "new") {
        // Last year's ages, imported again, must not be taken for today's.
        const $set = { ...fields, age: step.pupil.age ?? age };
        // A leaver who is on a roster again has come back.
        const $unset = step.pupil.leftAt && ({ leftAt: true, disabled: true } as const);
        return { updateOne: { filter: { _id: step.pupil._id }, update: { $set, $unset } } };
      }
      const pupil = newUser(school, studentNumber, name, "pupil");
      const { code, stored } = issueCode(pupil._id);
      codes.set(step, code);
      return { insertOne: { document: { ...pupil, ...fields, code: stored } } };
    }
    for (const batch of chunk(
      steps.filter(({ change }) => change !== "unchanged"),
      BATCH,
    )) {
      await identity.users.bulkWrite(batch.map(write), { session, ordered: false });
    }
    return codes;
  }

  identity.serve(importRoster, async ({ file, dryRun }, context) => {
    const { school, language } = context;
    const table = await readTable(await identity.files.take(file), ROSTER_COLUMNS);
    if ("problem" in table) return { imported: false, pupils: [], problems: [asProblem(table.problem, language)] };
    const read = readEntries(table.rows, new Date());

    const users = await identity.users.find({ school }).toArray();
    const classes = await identity.classes.find({ school }).toArray();
    const { steps, faults } = planImport(read.entries, users, classes);
    const problems = [...read.faults, ...faults]
      .sort((a, b) => (a.sheet ?? "").localeCompare(b.sheet ?? "") || a.row - b.row)
      .map(({ sheet, row, text }) => ({ sheet, row, message: text[language] }));
    if (dryRun || problems.length > 0) return { imported: false, pupils: steps, problems };

    const codes = await identity
      .atomically((session) => apply(school, steps, classes, session))
      .catch(ifDuplicate("importOvertaken", context));
    await announceAccess(identity, school);
    await logAct(identity, context, "roster.import", { count: steps.length });
    return { imported: true, pupils: steps.map((step) => ({ ...step, code: codes.get(step) })), problems };
  });

  identity.serveStream(downloadRoster, async function* (_, context) {
    const { school, language } = context;
    const pupils = await peopleWhere(identity, school, { roles: "pupil", disabled: { $ne: true } });
    const { studentNumber, name, className, age } = ROSTER_COLUMNS;
    const rows = [
      [studentNumber, name, className, age].map(({ heading }) => heading[language]),
      ...pupils.map((pupil) => [pupil.username, pupil.name, pupil.className ?? "", pupil.age ?? null]),
    ];
    await logAct(identity, context, "roster.download", { count: pupils.length });
    yield* asFile({ name: "roster.xlsx", type: XLSX_TYPE }, [await writeXlsx([{ name: "Sheet1", rows }])]);
  });
}
