import { type Language, QifaError } from "#contracts";
import { downloadRoster, importRoster } from "#contracts/people";
import { asFile } from "#service-kit";
import { describeSheetProblem, isOverLimit, readTable, type SheetProblem, writeXlsx, XLSX_TYPE } from "#sheets";
import { logAct } from "../audit/audit.ts";
import { announceAccess, type Identity } from "../identity.ts";
import { peopleWhere } from "../people/person.ts";
import { ifDuplicate } from "../refusals.ts";
import { applyImport, undoAbandonedImports } from "./apply.ts";
import { ROSTER_COLUMNS } from "./columns.ts";
import { readEntries } from "./entries.ts";
import { planImport } from "./plan.ts";

/** A fault in the header has a row to point at. Any other refuses the file. */
function asProblem(problem: SheetProblem, language: Language) {
  const message = describeSheetProblem(problem)[language];
  if ("row" in problem) return { sheet: problem.sheet, row: problem.row, message };
  throw new QifaError(isOverLimit(problem) ? "too_large" : "unreadable_file", message);
}

export function serveRosters(identity: Identity): void {
  identity.every("undoing abandoned imports", 2_000, () => undoAbandonedImports(identity));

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

    const codes = await applyImport(identity, school, steps, classes).catch(ifDuplicate("importOvertaken", context));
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
