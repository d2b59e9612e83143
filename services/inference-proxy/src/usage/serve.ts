import { QifaError } from "#contracts";
import { getUsage, setSchoolLimits } from "#contracts/inference";
import { listSchools } from "#contracts/schools";
import type { Kit } from "#service-kit";
import type { Ledger } from "./ledger.ts";
import { dayOf } from "./quota.ts";

export function serveUsage(kit: Kit, ledger: Ledger): void {
  kit.serve(getUsage, async ({ days }, context) => {
    const only = context.caller.kind === "operator" ? undefined : context.school;
    const items = await ledger.report(only ? { school: only } : {}, days);
    return {
      today: dayOf(new Date()),
      items,
      limits: ledger.allLimits().filter(({ school }) => !only || school === only),
    };
  });

  kit.serve(setSchoolLimits, async ({ school, ...limits }, context) => {
    const { items: schools } = await context.call(listSchools, {});
    if (!schools.some(({ id }) => id === school)) throw new QifaError("not_found", "No school has this id.");
    await ledger.setLimits(school, limits);
    return limits;
  });
}
