import { checkLeak, reviewKey } from "#contracts/tutoring";
import type { Kit } from "#service-kit";
import { judgeLeak } from "./guard/check.ts";
import { warningsAbout } from "./keys/review.ts";

export function serveMathsChecks(kit: Kit): void {
  kit.serve(checkLeak, (request) => judgeLeak(request));
  kit.serve(reviewKey, ({ statement, answer }, context) => warningsAbout(statement, answer, context));
}
