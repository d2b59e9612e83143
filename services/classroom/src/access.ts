import { isAmong } from "#contracts";
import { teaching } from "#contracts/classroom";
import { pupilsInCare } from "#contracts/identity";
import { findClasses, findPeople, type Person, type SchoolClass } from "#contracts/people";
import type { Context } from "#service-kit";
import { refusal } from "./words.ts";

export const teaches = ({ user }: Context): boolean => isAmong(user, teaching);
export const isAdmin = ({ user }: Context): boolean => user.roles.includes("admin");

/** A teacher's own classes, or all of them for an admin. */
export async function classesTaught(context: Context, ids?: string[]): Promise<SchoolClass[]> {
  const teacherId = isAdmin(context) ? undefined : context.user.userId;
  return (await context.call(findClasses, { ids, teacherId })).items;
}

export async function classTaught(id: string, context: Context): Promise<SchoolClass> {
  const [found] = await classesTaught(context, [id]);
  if (!found) throw refusal("not_found", "no-class", context);
  return found;
}

export const peopleAmong = async (ids: string[], context: Context): Promise<Person[]> =>
  ids.length > 0 ? (await context.call(findPeople, { ids })).items : [];

/** The caller, or a pupil in their care. Anyone else might as well not exist. */
export async function pupilInCare(id: string, context: Context): Promise<Person> {
  const { userId } = context.user;
  const [[pupil], care] = await Promise.all([
    peopleAmong([id], context),
    id === userId ? { wholeSchool: false, pupilIds: [id] } : context.call(pupilsInCare, { userId }),
  ]);
  if (!pupil || !(care.wholeSchool || care.pupilIds.includes(id))) throw refusal("not_found", "no-pupil", context);
  return pupil;
}

/** A teacher who is also a parent is a guardian only of their own children. */
export async function isGuardianOf(pupilId: string, context: Context): Promise<boolean> {
  const { roles, userId } = context.user;
  if (!roles.includes("guardian")) return false;
  const [reader] = await peopleAmong([userId], context);
  return reader?.childIds.includes(pupilId) ?? false;
}

/** The caller's own class, or those of their children. */
export async function classesAttended(context: Context): Promise<string[]> {
  const [caller] = await peopleAmong([context.user.userId], context);
  const children = await peopleAmong(caller?.childIds ?? [], context);
  return [caller, ...children].flatMap((person) => person?.classId ?? []);
}

export const byName = (a: { name: string }, b: { name: string }): number => collator.compare(a.name, b.name);
const collator = new Intl.Collator("zh", { numeric: true });
