import { defineSuite } from "../../runner/suite.ts";
import { verdicts } from "./checker.ts";
import { equivalentSpellings } from "./spellings.ts";

export default defineSuite({
  summary: "TAL-SCQ5K's keys, respelled by rule and marked against the original",
  cases: equivalentSpellings,
  system: verdicts,
  scorers: [
    { name: "accepted", score: (_, verdict) => verdict === "correct", atLeast: 0.98 },
    { name: "marked wrong", score: (_, verdict) => verdict === "wrong" },
  ],
});
