import { recordAudit } from "#contracts/identity";
import { downloadMarks, getMarkbook, type Mark } from "#contracts/marks";
import { asFile } from "#service-kit";
import { type Cell, writeXlsx, XLSX_TYPE } from "#sheets";
import { scoreOf, stateOf } from "../assignments/present.ts";
import { assignmentTaught, pupilsOf, workOf } from "../assignments/taught.ts";
import { itemsOf, withoutKey } from "../exercises/present.ts";
import type { Store, Submission } from "../store.ts";
import { say } from "../words.ts";

export function serveMarkbook(store: Store): void {
  store.kit.serve(getMarkbook, async ({ id }, context) => {
    const taught = await assignmentTaught(store, id, context);
    const { assignment, classes } = taught;
    const [items, submissions] = await Promise.all([itemsOf(store, assignment), workOf(store, taught)]);
    const [pupils] = await Promise.all([
      pupilsOf(classes, submissions, context),
      submissions.length > 0 &&
        context.call(recordAudit, { actorId: context.user.userId, action: "markbook.read", resourceId: id }),
    ]);
    const byPupil = new Map(submissions.map((submission) => [submission.userId, submission]));
    return {
      ...stateOf(taught, submissions, pupils),
      items: items.map(({ exercise, fullMarks }) => ({
        exercise: withoutKey(exercise),
        fullMarks,
        answer: exercise.mode === "maths" ? exercise.answer : undefined,
      })),
      work: pupils.flatMap(({ id, name }) => {
        const submission = byPupil.get(id);
        if (!submission) return [];
        const { revision, handedInAt, answers } = submission;
        return {
          id,
          name,
          revision,
          handedInAt: handedInAt.toISOString(),
          late: handedInAt > assignment.dueAt,
          answers,
        };
      }),
    };
  });

  store.kit.serveStream(downloadMarks, async function* ({ id, ...input }, context) {
    const taught = await assignmentTaught(store, id, context);
    const { title, items, dueAt } = taught.assignment;
    const submissions = await workOf(store, taught);
    const pupils = await pupilsOf(taught.classes, submissions, context);
    await context.call(recordAudit, { actorId: context.user.userId, action: "marks.export", resourceId: id });

    const word = (key: string, values = {}) => say(`sheet.${key}`, input.language ?? context.language, values);
    const stateWord = (work?: Submission) => word(!work ? "missing" : work.handedInAt > dueAt ? "late" : "on-time");
    const headings = [
      ...["number", "name", "class", "state"].map((key) => word(key)),
      ...items.map(({ fullMarks }, at) => word("exercise", { number: at + 1, fullMarks })),
    ];
    const byPupil = new Map(submissions.map((submission) => [submission.userId, submission]));
    const rows = (cellOf: (mark: Mark) => Cell, last: (work?: Submission) => Cell[]) =>
      pupils.map(({ id, studentNumber = "", name, className = "" }) => {
        const work = byPupil.get(id);
        const cells = items.map((_, at) => {
          const mark = work?.answers[at]?.mark;
          return !mark ? null : mark.status === "confirmed" ? cellOf(mark) : word("unconfirmed");
        });
        return [studentNumber, name, className, stateWord(work), ...cells, ...last(work)];
      });
    const scores = rows(
      ({ score }) => score ?? null,
      (work) => [(work && scoreOf(work)) ?? null],
    );
    const comments = rows(
      ({ comment = "", drafted }) => (drafted ? word("drafted", { comment }) : comment),
      () => [],
    );
    const workbook = await writeXlsx([
      { name: word("marks"), rows: [[...headings, word("total")], ...scores] },
      { name: word("comments"), rows: [headings, ...comments] },
    ]);
    yield* asFile({ name: `${title.replace(/[\\/:*?"<>|\p{Cc}]/gu, " ")}.xlsx`, type: XLSX_TYPE }, [workbook]);
  });
}
