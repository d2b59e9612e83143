import { checkLeak } from "#contracts/tutoring";
import type { Kit } from "#service-kit";
import { judgeLeak } from "./guard/check.ts";

export function serveMathsChecks(kit: Kit): void {
  kit.serve(checkLeak, (request) => judgeLeak(request));
}
