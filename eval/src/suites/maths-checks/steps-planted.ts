import type { StepsCheck } from "#contracts/maths";
import { defineSuite } from "../../runner/suite.ts";
import { type StepsCase, stepChecks } from "./checker.ts";
import { plantedWorking } from "./planted.ts";

export default defineSuite<StepsCase, StepsCheck>({
  summary: "Generated Chinese algebra working, right and with one planted slip",
  cases: plantedWorking,
  system: stepChecks,
  scorers: [
    {
      name: "slips located",
      score: ({ wrongStep }, found) => (wrongStep === null ? undefined : found.firstWrongStep === wrongStep),
      atLeast: 0.95,
    },
    {
      name: "right working confirmed",
      score: ({ wrongStep }, found) =>
        wrongStep === null ? found.decided && found.firstWrongStep === null : undefined,
    },
    {
      name: "false alarms",
      score: ({ wrongStep }, found) => (wrongStep === null ? found.firstWrongStep !== null : undefined),
      atMost: 0.01,
    },
  ],
});
