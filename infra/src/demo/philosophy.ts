import { hasCode } from "#contracts";
import { LONGEST_PERIOD_MINUTES, openTalkPeriod } from "#contracts/philosophy";
import type { Sample } from "./school.ts";

/** Opens a talk period for the young child. A period runs out, so every start opens it again. */
export const philosophy: Sample = async (school) => {
  const period = { pupilId: school.idOf("child"), minutes: LONGEST_PERIOD_MINUTES };
  await (await school.as("admin")).call(openTalkPeriod, period).catch((error: unknown) => {
    // Whoever tries the demo may have erased the child.
    if (!hasCode(error, "not_found")) throw error;
  });
};
