import { QifaError } from "#contracts";
import { promote, proposePromotion } from "#contracts/people";
import { logAct } from "../audit/audit.ts";
import { announceAccess, type Identity } from "../identity.ts";
import { ifDuplicate, refusal } from "../refusals.ts";
import { byGradeAndName, classKey, gradeOf, nextYearsName } from "./grades.ts";

export function servePromotion(identity: Identity): void {
  const { classes, users, credentials } = identity;

  identity.serve(proposePromotion, async (_, { school }) => {
    const current = (await classes.find({ school }).toArray()).sort(byGradeAndName);
    const gradesTaught = current.flatMap(({ name }) => gradeOf(name) ?? []);
    return {
      classes: current.map(({ _id, name }) => ({ id: _id, from: name, to: nextYearsName(name, gradesTaught) })),
    };
  });

  identity.serve(promote, async (plan, context) => {
    const { school } = context;
    const leavingIds = plan.classes.filter(({ to }) => to === null).map(({ id }) => id);
    const staying = plan.classes.flatMap(({ id, to }) => (to === null ? [] : [{ id, name: to }]));

    const leavers = await identity
      .atomically(async (session) => {
        // Each class first gives up its name, since another is about to take it.
        for (const { id, from } of plan.classes) {
          const old = await classes.findOneAndUpdate({ school, _id: id }, { $set: { nameKey: id } }, { session });
          if (!old) throw new QifaError("not_found", "One of these classes no longer exists.");
          // This is also what stops a second click from skipping a year.
          if (old.name !== from) throw refusal("alreadyPromoted", context);
        }
        for (const { id, name } of staying) {
          await classes.updateOne({ _id: id }, { $set: { name, nameKey: classKey(name) } }, { session });
        }
        const leaverIds = await users.distinct("_id", { school, classId: { $in: leavingIds } }, { session });
        const leave = { $set: { disabled: true, leftAt: new Date() }, $unset: { classId: true as const } };
        await users.updateMany({ _id: { $in: leaverIds } }, leave, { session });
        await credentials.deleteMany({ school, userId: { $in: leaverIds } }, { session });
        await classes.deleteMany({ _id: { $in: leavingIds } }, { session });
        return leaverIds.length;
      })
      .catch(ifDuplicate("classNameTaken", context));

    await announceAccess(identity, school);
    await logAct(identity, context, "school.promote");
    return { renamedClasses: plan.classes.filter(({ from, to }) => to !== null && to !== from).length, leavers };
  });
}
