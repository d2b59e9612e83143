import { defineSuite } from "../../runner/suite.ts";
import { verdicts } from "./checker.ts";
import { unequalOptions } from "./tal.ts";

export default defineSuite({
  summary: "TAL-SCQ5K's wrong options, marked against their keys",
  cases: unequalOptions,
  system: verdicts,
  scorers: [
    { name: "accepted", score: (_, verdict) => verdict === "correct", atMost: 0 },
    { name: "marked wrong", score: (_, verdict) => verdict === "wrong" },
  ],
});
