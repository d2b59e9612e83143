import { z } from "zod";
import { teaching } from "#contracts/classroom";
import { getClassInsight, getPupilResults, MASTERED, type Mastery } from "#contracts/insight";
import type { Context } from "#service-kit";
import { classCalled, pupilCalled } from "../names/resolve.ts";
import { excerpt, table } from "../table.ts";
import { builtIn, say } from "../tool.ts";
import { schoolClock } from "./time.ts";

const MAX_ROWS = 8;

function masteryTable(context: Context, weakestFirst: Mastery[]) {
  const rows = weakestFirst.slice(0, MAX_ROWS).map(({ name, known }) => [name, Math.round(known * 100)]);
  return table(context, "mastery", rows, 100);
}

const weakestOf = ([weakest]: Mastery[]) => (weakest && weakest.known < MASTERED ? weakest.name : "");

export const pupilResults = builtIn({
  name: "pupil_results",
  possibleRoles: [...teaching],
  parameters: z.object({ pupil: z.string(), class: z.string().optional() }),
  async run(input, context) {
    const [pupil, clock] = await Promise.all([pupilCalled(input.pupil, input.class, context), schoolClock(context)]);
    const { mastery, homework, notebook } = await context.asCaller.call(getPupilResults, { id: pupil.id });
    const latest = homework.slice(0, MAX_ROWS);
    const rows = latest.map(({ title, dueAt, handedInAt, late, score, fullMarks }) => [
      title,
      clock.write(dueAt),
      say(context, `hand-in.${handedInAt ? (late ? "late" : "in") : "missing"}`),
      score === undefined ? (handedInAt ? say(context, "hand-in.unconfirmed") : "") : `${score} / ${fullMarks}`,
    ]);
    return {
      summary: say(context, "pupil", {
        name: pupil.name,
        className: pupil.className,
        set: latest.length,
        handedIn: latest.filter(({ handedInAt }) => handedInAt).length,
        uncorrected: notebook.filter(({ corrected }) => !corrected).length,
        weakest: weakestOf(mastery),
      }),
      views: [...table(context, "homework", rows), ...masteryTable(context, mastery)],
      about: [pupil.id],
    };
  },
});

export const classState = builtIn({
  name: "class_state",
  possibleRoles: [...teaching],
  parameters: z.object({ class: z.string().optional() }),
  async run(input, context) {
    const { id, name } = await classCalled(input.class, context);
    const { pupils, mastery, errors } = await context.asCaller.call(getClassInsight, { id });
    const stuck = pupils.filter(({ activity }) => activity?.state === "stuck");
    const working = pupils.filter(({ activity }) => activity?.state === "working").length;
    const stuckRows = stuck.map(({ name, activity }) => {
      return [name, excerpt(activity?.exercise?.statement ?? ""), activity?.error ?? ""];
    });
    const errorRows = errors.slice(0, MAX_ROWS).map((error) => [error.name, error.pupils.length]);
    const counts = { count: pupils.length, working, stuck: stuck.length };
    return {
      summary: say(context, "class", { name, ...counts, weakest: weakestOf(mastery) }),
      views: [
        ...table(context, "stuck", stuckRows),
        ...masteryTable(context, mastery),
        ...table(context, "recent-errors", errorRows, pupils.length),
      ],
      about: stuck.map((pupil) => pupil.id),
    };
  },
});
