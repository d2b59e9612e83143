import { QifaError } from "#contracts";
import { safeguardingStaff } from "#contracts/schools";
import type { Context } from "#service-kit";
import type { Store, StoredIncident } from "../store.ts";

export type Staff = { id: string; name: string }[];

/** Refuses an admin once safeguarding staff are named. Returns the staff, in the order in which they are told. */
export async function admitStaff(context: Context): Promise<Staff> {
  const { named, staff } = await context.call(safeguardingStaff, {});
  const { roles, userId } = context.user;
  if (!named || roles.includes("safeguarding") || staff.some(({ id }) => id === userId)) return staff;
  throw new QifaError("forbidden", "Only the school's safeguarding staff see incidents.");
}

/** After the last person it comes round to the first again, so that it is always somebody's turn. */
export const whoseTurn = (staff: Staff, step: number): string | undefined => staff[step % staff.length]?.name;

export async function findIncident(store: Store, _id: string, { school }: Context): Promise<StoredIncident> {
  const incident = await store.incidents.findOne({ _id, school });
  if (!incident) throw new QifaError("not_found", "There is no such incident.");
  return incident;
}
