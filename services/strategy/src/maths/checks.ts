import { checkLeak, deriveKeys, reviewKey } from "#contracts/tutoring";
import type { Kit } from "#service-kit";
import { judgeLeak } from "./guard/check.ts";
import { keysOf, warningsAbout } from "./keys/review.ts";

export function serveMathsChecks(kit: Kit): void {
  kit.serve(checkLeak, (request) => judgeLeak(request));
  kit.serve(deriveKeys, ({ statement }, context) => keysOf(statement, context));
  kit.serve(reviewKey, ({ statement, answer }, context) => warningsAbout(statement, answer, context));
}
