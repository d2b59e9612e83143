import { listClasses, listUsers, type Person, type SchoolClass } from "#contracts/people";
import type { Choice } from "#contracts/tools";
import type { Context } from "#service-kit";
import { Setback, say } from "../tool.ts";
import { classesCalled } from "./classes.ts";
import { pupilsCalled } from "./pupils.ts";

// Names are looked for only among what the caller may list, so another class's pupil is as unknown as an invented one.

const MAX_CHOICES = 12;

export const classesInReach = async ({ asCaller }: Context): Promise<SchoolClass[]> =>
  (await asCaller.call(listClasses, {})).items;

export async function pupilsInReach(
  { asCaller }: Context,
  filter: { classId?: string; search?: string } = {},
): Promise<Person[]> {
  const pupils: Person[] = [];
  for (let cursor: string | null | undefined; cursor !== null; ) {
    const page = await asCaller.call(listUsers, { role: ["pupil"], ...filter, cursor, limit: 500 });
    pupils.push(...page.items);
    cursor = page.nextCursor;
  }
  return pupils;
}

export function ambiguity(
  context: Context,
  name: string | undefined,
  choices: Choice[],
  about: string[] = [],
): Setback {
  const question = say(context, name ? "ambiguous" : "which-class", { name, count: choices.length });
  return new Setback("ambiguous", question, { choices: choices.slice(0, MAX_CHOICES), about });
}

/** With no name, it is the caller's only class. */
export async function classCalled(name: string | undefined, context: Context): Promise<SchoolClass> {
  const classes = await classesInReach(context);
  const found = name === undefined ? classes : classesCalled(name, classes);
  const [only, another] = found;
  if (!only) throw new Setback("refused", say(context, name ? "no-such-class" : "no-classes", { name }));
  if (!another) return only;
  const choices = found.map((one) => ({ label: one.name, arguments: { class: one.name } }));
  throw ambiguity(context, name, choices);
}

export async function pupilCalled(name: string, className: string | undefined, context: Context): Promise<Person> {
  const classId = className && (await classCalled(className, context)).id;
  // Its last character narrows a large school down, and still finds a namesake whom the roster spells with a space.
  const likely = pupilsCalled(name, await pupilsInReach(context, { classId, search: [...name].at(-1) }));
  const found = likely.length > 0 ? likely : pupilsCalled(name, await pupilsInReach(context, { classId }));
  const [only, another] = found;
  if (!only) throw new Setback("refused", say(context, "no-such-pupil", { name }));
  if (!another) return only;

  const choices = found.map((pupil) => ({
    label: [pupil.name, pupil.className, pupil.studentNumber ?? pupil.username].filter(Boolean).join(" · "),
    arguments: { pupil: pupil.username },
  }));
  const about = found.map(({ id }) => id);
  throw ambiguity(context, name, choices, about);
}
