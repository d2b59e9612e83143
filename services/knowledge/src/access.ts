import { compact } from "es-toolkit";
import type { Role } from "#contracts";
import type { DocumentAudience } from "#contracts/knowledge";
import { findClasses, findPeople } from "#contracts/people";
import type { Context } from "#service-kit";

/** Whom a passage is for. A null class is the whole school. */
export interface Shelf {
  audience: DocumentAudience;
  classId: string | null;
}

/** What someone may read: the whole school's material, and that of some classes. */
export interface Access {
  asStaff: boolean;
  classIds: string[] | "all";
}

export const EVERY_PUPIL: Access = { asStaff: false, classIds: [] };

export const mayRead = ({ asStaff, classIds }: Access, { audience, classId }: Shelf): boolean =>
  (asStaff || audience === "pupils") && (classId === null || classIds === "all" || classIds.includes(classId));

/** Asked afresh each time, so that moving a pupil to another class takes effect at once. */
export async function accessOf(
  context: Context,
  { userId, roles }: { userId: string; roles?: Role[] },
): Promise<Access> {
  if (roles?.includes("admin")) return { asStaff: true, classIds: "all" };
  const [person] = (await context.call(findPeople, { ids: [userId] })).items;
  if (!person) return EVERY_PUPIL;
  if (person.roles.includes("admin")) return { asStaff: true, classIds: "all" };
  if (person.roles.includes("teacher")) {
    const { items } = await context.call(findClasses, { teacherId: userId });
    return { asStaff: true, classIds: items.map(({ id }) => id) };
  }
  const children = person.childIds.length > 0 ? (await context.call(findPeople, { ids: person.childIds })).items : [];
  return { asStaff: false, classIds: compact([person, ...children].map(({ classId }) => classId)) };
}
