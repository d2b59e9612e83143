import { sortBy, sumBy } from "es-toolkit";
import { z } from "zod";
import { type AssignmentState, listAssignments } from "#contracts/assignments";
import { teaching } from "#contracts/classroom";
import { getReview } from "#contracts/insight";
import type { Context } from "#service-kit";
import { looseName } from "../arguments.ts";
import { ambiguity, classCalled } from "../names/resolve.ts";
import { excerpt, table } from "../table.ts";
import { builtIn, Setback, say } from "../tool.ts";
import { schoolClock } from "./time.ts";
import { period, within } from "./weeks.ts";

const LATEST = 5;
const MAX_ROWS = 8;

const parameters = z.object({
  class: z.string().optional(),
  assignment: z.string().optional(),
  period: period.optional(),
});

function titled(title: string, all: AssignmentState[], context: Context): AssignmentState[] {
  const exact = all.filter((one) => looseName(one.title) === looseName(title));
  const found = exact.length > 0 ? exact : all.filter((one) => looseName(one.title).includes(looseName(title)));
  if (found.length === 0) throw new Setback("refused", say(context, "no-such-assignment", { name: title }));
  if (exact.length > 0 || found.length === 1) return found;
  const choices = found.map((one) => ({ label: one.title, arguments: { assignment: one.title } }));
  throw ambiguity(context, title, choices);
}

/** The class and the assignments that a question is about. `scope` says which those are. */
async function homeworkMeant(input: z.output<typeof parameters>, context: Context) {
  const [schoolClass, clock] = await Promise.all([classCalled(input.class, context), schoolClock(context)]);
  const { items } = await context.asCaller.call(listAssignments, { classId: schoolClass.id, limit: 100 });
  const named = input.assignment ? titled(input.assignment, items, context) : items;
  const { period: asked } = input;
  const due = asked ? named.filter(({ dueAt }) => within(asked, new Date(dueAt), new Date(), clock.timeZone)) : [];
  const found = due.length > 0 ? due : named.slice(0, LATEST);

  const which = due.length > 0 ? "period" : asked ? "instead" : input.assignment ? "titled" : "latest";
  const scope = say(context, `scope.${found.length > 0 ? which : "none"}`, {
    name: schoolClass.name,
    count: found.length,
    title: found[0]?.title,
    period: asked && say(context, `period.${asked}`),
  });
  return { schoolClass, clock, found, scope };
}

export const assignments = builtIn({
  name: "assignments",
  possibleRoles: [...teaching],
  parameters,
  async run(input, context) {
    const { schoolClass, clock, found, scope } = await homeworkMeant(input, context);
    const { pupilIds } = schoolClass;
    const states = found.map((one) => ({ ...one, missing: one.missing.filter(({ id }) => pupilIds.includes(id)) }));
    const about = [...new Set(states.flatMap(({ missing }) => missing.map(({ id }) => id)))];
    const rows = states.map(({ title, dueAt, missing, handedIn }) => {
      const names = missing.map(({ name }) => name).join(context.language === "zh" ? "、" : ", ");
      return [title, clock.write(dueAt), names, handedIn];
    });
    const owing = found.length > 0 ? say(context, "owing", { count: about.length, of: pupilIds.length }) : "";
    return { summary: `${scope}\n${owing}`.trim(), views: table(context, "assignments", rows, pupilIds.length), about };
  },
});

export const commonErrors = builtIn({
  name: "common_errors",
  possibleRoles: [...teaching],
  parameters,
  async run(input, context) {
    const { schoolClass, found, scope } = await homeworkMeant(input, context);
    if (found.length === 0) return { summary: scope };
    const reviews = await Promise.all(
      found.map(({ id }) => context.asCaller.call(getReview, { id, classId: schoolClass.id })),
    );
    const all = reviews.flatMap(({ title, exercises }) =>
      exercises.map((one) => ({ ...one, title, wrong: one.marked - one.right })),
    );
    const missed = sortBy(all, [({ wrong }) => -wrong]).filter(({ wrong }) => wrong > 0);
    const [worst] = missed;
    const marked = sumBy(all, (one) => one.marked);
    if (!worst) return { summary: `${scope}\n${say(context, marked > 0 ? "errors.none" : "errors.unmarked")}` };

    const rows = missed.slice(0, MAX_ROWS).map(({ title, number, exercise, errors, wrong }) => {
      const where = say(context, "errors.where", { title, number });
      return [`${where} ${excerpt(exercise.statement)}`, errors[0]?.name ?? "", wrong];
    });
    const tied = missed.filter(({ wrong }) => wrong === worst.wrong).length - 1;
    return {
      summary: `${scope}\n${say(context, "errors.worst", { ...worst, tied, error: worst.errors[0] })}`,
      views: table(context, "errors", rows, schoolClass.pupilIds.length),
    };
  },
});
