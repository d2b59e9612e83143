import { QifaError } from "#contracts";
import { pupilsInCare, recordAudit } from "#contracts/identity";
import { findClasses, findPeople } from "#contracts/people";
import { closeTalkPeriod, listTalkPeriods, openTalkPeriod } from "#contracts/philosophy";
import type { Context, Kit } from "#service-kit";
import type { Store } from "../store.ts";

export interface StoredPeriod {
  /** The id of the class or the pupil. */
  _id: string;
  school: string;
  closesAt: Date;
}

/** Those of the ids that are the caller's classes, or pupils in their care. */
async function inCharge(ids: string[], context: Context): Promise<string[]> {
  const { userId, roles } = context.user;
  const [care, classes, pupils] = await Promise.all([
    context.call(pupilsInCare, { userId }),
    context.call(findClasses, roles.includes("admin") ? { ids } : { ids, teacherId: userId }),
    context.call(findPeople, { ids, role: "pupil" }),
  ]);
  const cared = pupils.items.filter(({ id }) => care.wholeSchool || care.pupilIds.includes(id));
  return [...classes.items, ...cared].map(({ id }) => id);
}

async function permit(id: string, context: Context): Promise<void> {
  if (!(await inCharge([id], context)).includes(id)) {
    throw new QifaError("not_found", "There is no such class or pupil in your care.");
  }
}

export function servePeriods(kit: Kit, { periods }: Store): void {
  kit.serve(openTalkPeriod, async ({ classId, pupilId, minutes }, context) => {
    const id = classId ?? pupilId;
    if (!id || (classId && pupilId)) throw new QifaError("invalid_input", "Give either classId or pupilId.");
    await permit(id, context);
    const act = { action: "talk-period.open", subjectId: pupilId, resourceId: classId };
    await context.call(recordAudit, { actorId: context.user.userId, ...act });
    const closesAt = new Date(Date.now() + minutes * 60_000);
    await periods.updateOne({ _id: id, school: context.school }, { $set: { closesAt } }, { upsert: true });
    return { id, closesAt: closesAt.toISOString() };
  });

  kit.serve(closeTalkPeriod, async ({ id }, context) => {
    await permit(id, context);
    await periods.deleteOne({ _id: id, school: context.school });
    return {};
  });

  kit.serve(listTalkPeriods, async (_, context) => {
    const open = await periods.find({ school: context.school, closesAt: { $gt: new Date() } }).toArray();
    const items = open.map(({ _id, closesAt }) => ({ id: _id, closesAt: closesAt.toISOString() }));
    const own = await inCharge(
      items.map(({ id }) => id),
      context,
    );
    return { items: items.filter(({ id }) => own.includes(id)), nextCursor: null };
  });
}
